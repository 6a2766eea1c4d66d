Ja, dat is goed.
Is dat goed?
Nee, dat is fout.
Is dat fout?
