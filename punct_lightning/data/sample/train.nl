Dames en heren, wilt u alstublieft gaan zitten?
Het volgende punt op de agenda is de begroting van de Unie voor het komende jaar.
Eerst spreekt de rapporteur, mevrouw Castelmar, en daarna komen de fracties aan het woord.
Mijnheer de Voorzitter, achter elk cijfer in deze begroting staan mensen die op ons rekenen.
Ik denk aan studenten, aan boeren, aan onderzoekers en aan de eigenaars van kleine bedrijven.
De Commissie heeft in juni een voorzichtig ontwerp ingediend. De Raad vond zelfs dat te duur.
Hij wil de uitgaven met 2,3 miljard euro verlagen, vooral bij onderzoek en onderwijs.
Dezelfde regeringen geven ons echter elk jaar nieuwe taken, van de grenzen tot het klimaat.
Hoe moeten wij met minder geld steeds meer doen?
In mijn verslag stel ik daarom voor om al deze bezuinigingen ongedaan te maken.
Daarnaast vragen wij extra geld voor drie gebieden: jeugd, gezondheid en hulp bij rampen.
Dit jaar was de reserve voor rampen al in augustus leeg, terwijl de bossen nog brandden.
Dat mag nooit meer gebeuren!
Wij hebben ook gekeken waar wij kunnen besparen, en wij beginnen bij onszelf.
De eigen uitgaven van het Parlement (reizen, gebouwen en drukwerk) zullen volgend jaar niet stijgen.
Als wij morgen met een grote meerderheid voor stemmen, zal de Raad naar ons moeten luisteren.
Hartelijk dank. Ik geef nu het woord aan de heer Rennebeek.
Mijnheer de Voorzitter, het is altijd gemakkelijk om het geld van anderen uit te geven.
In heel Europa moeten gezinnen bezuinigen, omdat de huren en de prijzen zijn gestegen.
Zij begrijpen niet waarom dit Parlement elk jaar opnieuw om meer vraagt.
Een groot deel van het geld van vorig jaar is bovendien nog niet eens gebruikt.
En wat wel wordt uitgegeven, komt niet altijd op de juiste plaats terecht.
Ik heb zelf een nieuwe luchthaven bezocht waar maar twee vliegtuigen per week landen.
In het verslag van de Commissie heet dat project "een groot succes voor de regio".
Heeft iemand daar ooit een serieuze kosten-batenanalyse gemaakt?
Wij hebben geen grotere begroting nodig, maar een betere, en daarom stemmen wij tegen.
Mijnheer de Voorzitter, de heer Rennebeek vertelt ons elk jaar over dezelfde luchthaven.
Over de duizenden projecten die wel goed werken, hoor ik hem nooit.
In mijn stad hebben wij met Europese steun een ziekenhuis en twee scholen gebouwd.
Vroeger vertrokken de jongeren zodra zij hun diploma hadden. Nu komen de eersten terug.
Ook de rijke lidstaten hebben daar voordeel van, want hun bedrijven verkopen ons machines en diensten.
Solidariteit is geen cadeau; zij is een investering in onze gemeenschappelijke toekomst. (Applaus)
Het is waar dat er geld blijft liggen, maar dat komt door de ingewikkelde regels.
Een kleine gemeente heeft niet het personeel om een aanvraag van tweehonderd bladzijden te schrijven.
Mevrouw Solvany, uw spreektijd is voorbij, ik moet u vragen om af te ronden.
Nog één zin, mijnheer de Voorzitter: maak de regels eenvoudiger, dan wordt het geld ook gebruikt.
Mijnheer de Voorzitter, ik wil het hebben over het onderzoek, waarop de Raad het meest wil bezuinigen.
Van de vier goede projecten die worden ingediend, kunnen wij er nu maar één betalen.
Onze beste onderzoekers gaan daarom naar het buitenland - en hun ideeën nemen zij mee.
Over tien jaar zullen wij hun medicijnen en hun computers voor veel geld moeten kopen.
Is dat werkelijk wat de ministers onder zuinigheid verstaan?
Mijn fractie steunt het verslag, maar wij willen ook een debat over de inkomsten van de Unie.
Zolang elke regering alleen naar haar eigen bijdrage kijkt, zullen wij elke herfst dezelfde ruzie hebben.
Mijnheer de Voorzitter, ik heb maar één minuut, en die wil ik aan de boeren wijden.
Het grootste deel van de steun gaat nog steeds naar een klein aantal zeer grote bedrijven.
Jonge boeren die grond en/of machines willen kopen, krijgen bijna niets.
Ons amendement nr. 27 wil dat veranderen. Het kost de belastingbetaler geen cent extra.
Wij luisteren nu naar het antwoord van commissaris Wendelin.
Mijnheer de Voorzitter, geachte leden, ik ben het Parlement dankbaar voor zijn steun aan ons ontwerp.
Ook de Commissie is van mening dat de bezuinigingen van de Raad te ver gaan.
Als zij worden doorgevoerd, kunnen wij volgend najaar onze rekeningen niet meer op tijd betalen.
Toch moet ik u zeggen dat er niet genoeg ruimte is voor al uw wensen.
De rente is gestegen, en daardoor zijn onze leningen veel duurder geworden dan verwacht.
Wij zullen dus moeten kiezen. Voor mij komt de hulp bij rampen op de eerste plaats.
Mijnheer Rennebeek, ik neem uw kritiek serieus, want elke verspilde euro is er één te veel.
Het aandeel fouten is gedaald tot 1,8 procent, maar daarmee zijn wij nog niet tevreden.
Wanneer wij fraude vaststellen, stoppen wij de betalingen en vragen wij het geld terug.
Vanaf januari kan iedere burger op het internet zien wie steun ontvangt en waarvoor.
Voor kleine projecten komt er een nieuw formulier van vier bladzijden, zoals veel gemeenten hebben gevraagd.
Het voorstel voor de jonge boeren zullen wij zorgvuldig en met een open blik bestuderen.
Wat gebeurt er als het Parlement en de Raad het niet eens worden?
Dan kan er in januari geen enkel nieuw programma beginnen, en dat wil niemand.
Wij hebben nog drie weken, en de Commissie zal alles doen om een akkoord mogelijk te maken.
De rapporteur heeft gevraagd of zij nog kort mag reageren.
Mijnheer de Voorzitter, dit debat heeft laten zien dat de meeste fracties dezelfde prioriteiten hebben.
Wij zijn bereid om te onderhandelen, als het moet dag en nacht.
Maar een begroting die ten koste van de jongeren gaat, zullen wij niet goedkeuren.
Ten slotte dank ik onze medewerkers, die de hele zomer aan deze cijfers hebben gewerkt.
Bij die dank sluit ik mij graag aan. Het debat over de begroting is gesloten.
Omdat er meer dan driehonderd amendementen zijn, begint de stemming morgen al om 10:30.
De vergadering wordt hervat, en wij gaan verder met het debat over energie.
Het verslag van de heer Aldervik gaat over de prijzen, de netten en de zekerheid van onze voorziening.
Mijnheer Aldervik, gaat uw gang.
Mevrouw de Voorzitter, de afgelopen winter was voor veel mensen in Europa bijzonder zwaar.
De prijs van gas is in een paar maanden verdubbeld, en ook stroom werd veel duurder.
Wij hebben toen geleerd hoe gevaarlijk het is om van een paar leveranciers afhankelijk te zijn.
Europa heeft weinig olie en gas. Wind en zon hebben wij echter genoeg.
Het grootste probleem is vandaag niet de productie, maar het vervoer van de stroom.
Als het in het noorden hard waait, moeten wij windturbines stilzetten, omdat het net vol is.
Op hetzelfde moment draaien in het zuiden oude centrales op kolen en gas.
Deze verspilling heeft de consumenten vorig jaar 3,6 miljard euro gekost.
Mijn verslag vraagt daarom om nieuwe leidingen tussen de lidstaten en om meer opslag.
Ook de vergunningen moeten sneller komen: nu duurt het papierwerk vaak langer dan de bouw.
Wij stellen voor dat de overheid voortaan binnen achttien maanden een besluit moet nemen.
Dat is goed voor het klimaat, goed voor onze economie en goed voor onze veiligheid. (Applaus)
Ik dank de rapporteur en geef het woord aan mevrouw Pellandi.
Mevrouw de Voorzitter, in februari kreeg ik een brief van een vrouw van tachtig jaar.
Zij schreef: "Ik verwarm alleen nog de keuken, en ik slaap met mijn jas aan."
In dezelfde maand maakte haar leverancier de hoogste winst uit zijn geschiedenis bekend.
Wat moet ik deze vrouw antwoorden?
Nieuwe leidingen zijn belangrijk, maar zij kan niet tien jaar wachten tot die klaar zijn.
Mijn fractie eist dat in de winter niemand van stroom en/of gas wordt afgesloten.
Bovendien wonen de armste gezinnen vaak in de slechtste huizen, met dunne muren en oude ramen.
Een huurder kan het dak niet zelf isoleren. De rekening moet hij wel betalen.
De steun moet dus eerst naar deze mensen gaan, en niet naar de eigenaars van grote villa's.
Mevrouw de Voorzitter, ik maak mij grote zorgen over de toekomst van onze industrie.
Onze bedrijven betalen drie keer zoveel voor hun energie als hun concurrenten in andere delen van de wereld.
In mijn regio heeft een glasfabriek vorige maand haar deuren gesloten. Zeshonderd mensen zijn hun baan kwijt.
Het glas wordt nu ergens anders gemaakt, en de CO2-uitstoot is daar hoger dan bij ons.
Wat heeft het klimaat daarmee gewonnen?
Een fabriek heeft dag en nacht stroom nodig - ook als er geen wind is.
Daarom betreur ik dat het verslag geen woord over kernenergie zegt.
Elke lidstaat moet zelf kunnen beslissen welke bronnen hij wil gebruiken. (Protest)
Stilte, alstublieft! De heer Korvath heeft hetzelfde recht om te spreken als u allen.
Dank u, ik wilde alleen nog zeggen dat wij ons bij de stemming zullen onthouden.
Mevrouw de Voorzitter, een nieuwe kerncentrale is duur, en de bouw duurt minstens vijftien jaar.
Zoveel tijd hebben wij niet, en gelukkig zijn er oplossingen die nu al werken.
In mijn dorp hebben de inwoners samen twee windturbines en een grote batterij gekocht.
Op alle openbare gebouwen (de school, de sporthal en het gemeentehuis) liggen zonnepanelen.
Eerst waren veel mensen tegen het plan; nu wil bijna iedereen meedoen.
De winst blijft namelijk in het dorp, en de rekeningen zijn met een kwart gedaald.
Toch moesten wij bijna drie jaar wachten op een aansluiting op het net.
Waarom gelden voor een klein dorp dezelfde regels als voor een groot bedrijf?
Ik vraag de Commissie om het de burgers eindelijk gemakkelijker te maken.
Mevrouw de Voorzitter, mijn vader en mijn grootvader hebben hun hele leven in de mijn gewerkt.
Wij weten dat de tijd van de kolen voorbij is, en wij vragen niet om uitstel.
Wij vragen wel dat de nieuwe banen er zijn voordat de oude verdwijnen.
Onze mensen zijn goede vakmensen, die ook kabels, pompen en batterijen kunnen maken.
Kan de commissaris ons beloven dat de steun voor deze regio's zal blijven bestaan?
Mevrouw de commissaris, er zijn veel vragen gesteld, en u hebt zes minuten om te antwoorden.
Mevrouw de Voorzitter, geachte leden, laat ik met het goede nieuws beginnen.
Onze gasvoorraden zijn bijna vol, en de prijzen zijn sinds het voorjaar duidelijk gedaald.
Dat hebben wij vooral te danken aan de burgers, die veel minder energie hebben verbruikt.
Het gevaar is echter nog niet voorbij, want één koude winter kan alles veranderen.
Mevrouw Pellandi, de brief die u hebt voorgelezen, heeft mij diep geraakt.
Wij zullen de lidstaten verplichten om kwetsbare klanten, o.a. ouderen en zieken, beter te beschermen.
Voor de industrie willen wij lange contracten met vaste prijzen mogelijk maken.
Over kernenergie beslissen de lidstaten zelf. De Commissie is niet van plan dat te veranderen.
Ik ben het ermee eens dat kleine projecten van burgers veel sneller moeten worden aangesloten.
Volgens ons voorstel mag dat in de toekomst niet langer dan zes maanden duren.
Ook de mijnstreken kunnen op ons blijven rekenen, zowel voor opleidingen als voor nieuwe fabrieken.
Zij hebben Europa honderd jaar lang warm gehouden, en wij laten hen nu niet in de steek.
Wenst de rapporteur nog op het debat te reageren?
Heel kort, mevrouw de Voorzitter, want ik zie dat het al laat is.
Het amendement over de bescherming van arme gezinnen in de winter zal ik steunen.
Tegen de heer Korvath zeg ik dat ook een kerncentrale een sterk net nodig heeft.
Ik hoop daarom dat zijn fractie nog eens over haar standpunt wil nadenken.
Geen enkel land kan dit probleem alleen oplossen, maar samen kunnen wij het wel.
Ik sluit het debat over energie. De stemming vindt woensdag om 11:30 plaats.
Ik wens u een goede avond, en vergeet niet het licht in uw kantoor uit te doen!
Dames en heren, wij beginnen vanmiddag met het debat over de steun aan kleine boeren.
De rapporteur, de heer Hallerbeek, heeft als eerste het woord.
Mevrouw de Voorzitter, ik ben op een boerderij opgegroeid, en dit verslag is voor mij daarom erg belangrijk.
Toen ik een kind was, waren er in ons dorp twintig boeren. Vandaag zijn het er nog drie.
Dezelfde ontwikkeling zien wij in bijna alle lidstaten, van het noorden tot het zuiden.
De kosten van energie, voer en machines stijgen, terwijl het inkomen van de boeren daalt.
Een liter melk kost in de winkel 1,35 euro, maar de boer krijgt daarvan minder dan een derde.
Waar blijft de rest van dat geld?
Wij hebben die vraag aan de grote supermarkten gesteld, maar wij hebben geen duidelijk antwoord gekregen.
Daarom vragen wij de Commissie om elk jaar een verslag over de prijzen te publiceren.
Mijn tweede punt is de verdeling van de steun, die op dit moment niet eerlijk is.
Wie veel grond heeft, krijgt veel geld; wie weinig grond heeft, krijgt bijna niets.
Wij stellen voor om de steun voor de eerste dertig hectare te verhogen.
Mijn laatste punt betreft de jonge boeren, die vaak geen lening van de bank kunnen krijgen.
Zonder hen heeft het platteland geen toekomst. Ik reken dus op uw steun.
Dank u wel, mijnheer Hallerbeek, wij gaan nu verder met de sprekers van de fracties.
Mevrouw de Voorzitter, namens mijn fractie wil ik de rapporteur bedanken voor de goede samenwerking.
Vorige week was ik bij een gezin dat al meer dan honderd jaar appels en peren teelt.
De dochter wil het bedrijf graag overnemen, maar zij is bang voor alle regels.
Haar vader zei: "Ik zit vaker achter mijn bureau dan op mijn tractor."
Hij moet dezelfde gegevens naar vier verschillende diensten sturen, en elke dienst heeft een eigen formulier.
Als hij een kleine fout maakt, moet hij maanden op zijn geld wachten.
Commissaris, wanneer komt u eindelijk met de eenvoudige regels die u ons hebt beloofd?
Laat onze boeren gewoon hun werk doen! (Applaus van rechts)
Mevrouw de Voorzitter, ook ik wil minder formulieren, maar niet ten koste van het milieu.
Een boer heeft een gezonde bodem, schoon water en genoeg bijen nodig.
In veel regio's is het water al zo vervuild dat mensen het niet meer kunnen drinken.
Dat is niet alleen de schuld van de boeren. Het is ook het gevolg van ons eigen beleid.
Wij hebben hun jarenlang gezegd dat zij steeds meer en steeds goedkoper moesten produceren.
Nu moeten wij boeren belonen die iets voor de natuur doen, bijv. door bomen te planten.
Op dat punt gaat het verslag volgens mijn fractie niet ver genoeg.
Mevrouw Lindauw, de heer Castrevi wil u een vraag stellen. Gaat u daarmee akkoord?
Beste collega, denkt u echt dat gezinnen met een laag inkomen nog meer voor hun eten kunnen betalen?
Nee, dat denk ik niet, en dat heb ik ook niet gezegd.
Het geld staat al in de begroting - wij moeten het alleen beter gebruiken.
Mevrouw de Voorzitter, ik kom uit een regio waar het deze zomer vier maanden niet heeft geregend.
De rivieren stonden droog, en veel boeren hebben de helft van hun oogst verloren.
Sommigen moesten hun dieren verkopen, omdat er geen gras meer was.
De Commissie heeft in augustus hulp beloofd, maar tot nu toe is er geen euro betaald.
Wij hebben een fonds nodig dat na droogte en/of overstromingen binnen enkele weken kan helpen.
Daarnaast moeten wij investeren in de opslag van water, want de volgende droge zomer komt zeker.
Mevrouw de Voorzitter, ik wil het hebben over de handel met niet-Europese landen.
Wij stellen hoge eisen aan onze eigen boeren, en dat is op zich juist.
Tegelijk voeren wij echter vlees en graan in dat niet aan die eisen voldoet.
Hoe moet een klein bedrijf met zulke lage prijzen concurreren?
Ons standpunt is eenvoudig: wie op onze markt wil verkopen, moet zich aan onze regels houden.
Ook de consument heeft het recht om te weten waar zijn eten vandaan komt.
Uw spreektijd is voorbij, collega. Ik geef het woord aan commissaris Marnevik.
Mevrouw de Voorzitter, geachte leden, dit debat laat zien hoe moeilijk de situatie van veel boeren is.
Ik zal proberen om al uw vragen zo duidelijk mogelijk te beantwoorden.
Laat ik beginnen met de droogte, want ik begrijp dat de mensen boos zijn.
De procedure heeft te lang geduurd, en dat spijt mij.
Gisteren heeft de Raad de hulp goedgekeurd, zodat wij voor het einde van de maand kunnen betalen.
Wat de regels betreft, zullen wij in maart een nieuw voorstel indienen.
Kleine bedrijven (tot tien hectare) hoeven dan nog maar één formulier per jaar in te vullen.
De bescherming van water en bodem blijft daarbij even streng als vandaag.
Ik ben het met de rapporteur eens dat wij meer over de prijzen moeten weten.
Mijn diensten onderzoeken nu de markt voor melk. Daarna volgen vlees, groente en fruit.
Aan de grenzen komen er meer controles, maar wij mogen niet vergeten dat onze boeren ook veel uitvoeren.
Over de verdeling van de steun zijn de lidstaten het helaas nog niet eens.
Een grote meerderheid in dit Parlement zou mij bij de onderhandelingen zeker helpen.
Dank u, commissaris, de rapporteur krijgt nog twee minuten om het debat af te ronden.
Mevrouw de Voorzitter, ik heb vandaag veel verschillende meningen gehoord, maar ook een gemeenschappelijk doel.
Wij willen allemaal dat een boer van zijn werk kan leven.
Tegen mevrouw Lindauw zeg ik dat landbouw en natuur voor mij geen tegenstanders zijn.
Maar wie niet weet hoe hij zijn rekeningen moet betalen, zal geen bomen planten.
Commissaris, u hebt de maand maart genoemd, en wij zullen u daaraan herinneren.
Ik hoop dat er over twintig jaar nog steeds boeren in mijn dorp wonen en werken.
Daarmee is het debat over de landbouw gesloten, en ik dank alle sprekers.
(De vergadering wordt om 16:20 voor tien minuten onderbroken)
Goedemorgen, dames en heren, wij beginnen vandaag met het debat over de visserij.
Op de tribune zit een groep vissers van de noordelijke eilanden, die ik van harte welkom heet. (Applaus)
Mijnheer Torvend, u hebt als rapporteur vijf minuten het woord.
Mevrouw de Voorzitter, ik ben opgegroeid in een dorp waar bijna elk gezin van de zee leefde.
Toen lagen er zestig boten in de haven. Vandaag zijn het er nog negen.
De reden is eenvoudig: wij hebben jarenlang meer vis gevangen dan de zee ons kon geven.
De wetenschappers hebben ons gewaarschuwd, maar de ministers wilden niet naar hen luisteren.
Elk jaar in december onderhandelen zij een hele nacht, en elk jaar zijn de quota te hoog.
Daarom stel ik voor om de quota voortaan voor drie jaar vast te stellen.
Zo weten de vissers waar zij aan toe zijn, en krijgen de bestanden de tijd om zich te herstellen.
Voor de kabeljauw is de situatie zo ernstig dat de vangst met 12,5 procent moet dalen.
Met de haring gaat het gelukkig beter, en dat laat zien dat strenge regels werken.
Verder willen wij de gebieden waar de jonge vis opgroeit, in het voorjaar sluiten.
Ik weet dat deze maatregelen pijn doen, maar zonder vis heeft de visserij geen toekomst.
Ik dank u voor uw aandacht.
Wij gaan nu naar de sprekers van de fracties, te beginnen met mevrouw Maravel.
Mevrouw de Voorzitter, ik heb veel respect voor de rapporteur, maar zijn voorstel gaat te ver.
Vorige week sprak ik met een visser die samen met zijn dochter een kleine boot heeft.
Zij varen elke ochtend om 4:30 uit en komen pas laat in de middag terug.
Hij zei tegen mij: "Ik ben niet bang voor de storm, maar wel voor de post."
Elke maand krijgt hij nieuwe formulieren, terwijl de brandstof steeds duurder wordt.
Waarvan moet dit gezin leven als de boot drie maanden in de haven ligt?
De kleine vissers hebben deze crisis niet veroorzaakt. Toch betalen zij de hoogste prijs.
Eén groot schip vangt op een dag meer dan hun hele dorp in een jaar!
Wij vragen daarom een uitzondering voor boten die korter zijn dan twaalf meter (amendement 14).
Als dat amendement niet wordt aangenomen, zal mijn fractie tegen het verslag stemmen.
Mevrouw de Voorzitter, naar mijn mening gaat het verslag juist niet ver genoeg.
Het water wordt warmer, en veel soorten trekken daardoor steeds verder naar het noorden.
Tegelijk vernielen zware netten de zeebodem, zelfs in gebieden die op papier beschermd zijn.
Wat is een beschermd gebied waard als daar alles is toegestaan?
Er wordt ook nog steeds veel vis overboord gegooid, hoewel dat al jaren verboden is.
Iedereen weet het; niemand doet er iets aan.
Wij hebben meer controles op zee nodig, en de boetes moeten in alle lidstaten even hoog zijn.
Op de grote schepen horen camera's thuis, want een inspecteur kan niet overal tegelijk zijn.
Mevrouw Eskelund, de heer Dravik wil u een vraag stellen. Gaat u daarmee akkoord?
Natuurlijk, ik luister graag naar mijn collega.
Zou u zelf de hele dag willen werken met een camera boven uw hoofd?
Kijkt u eens om u heen, mijnheer Dravik, in deze zaal hangen er acht! (Gelach)
Het gaat ons bovendien niet om de mensen aan boord, maar alleen om de vangst.
Mevrouw de Voorzitter, mijn land heeft geen kust, maar ook bij ons eten de mensen graag vis.
Meer dan de helft van de vis in onze winkels komt uit niet-Europese landen.
Vaak weten wij niet wie die vis heeft gevangen en onder welke omstandigheden dat is gebeurd.
Dat is niet eerlijk tegenover onze eigen vissers, die zich wel aan de regels houden.
De consument heeft recht op duidelijke informatie over de soort, de herkomst en de vangstmethode.
Dat moet voor alle producten gelden - ook voor vis in blik en voor maaltijden in restaurants.
Is de Commissie bereid om de regels op dit punt te wijzigen?
Er zijn geen sprekers meer op mijn lijst, dus ik geef het woord aan commissaris Halvorin.
Mevrouw de Voorzitter, geachte leden, ik dank de rapporteur voor zijn moedige en evenwichtige verslag.
In de afgelopen maanden heb ik veertien havens bezocht, en overal heb ik dezelfde zorgen gehoord.
De mensen willen geen medelijden. Zij willen van hun werk kunnen leven.
De Commissie steunt het idee om de quota voor een langere periode vast te stellen.
Wij moeten echter snel kunnen ingrijpen als de toestand van een bestand plotseling slechter wordt.
Mevrouw Maravel, ik begrijp uw zorgen, maar een algemene uitzondering kan ik niet aanvaarden.
Wel zullen vissers die in het voorjaar niet mogen uitvaren, een vergoeding uit het Europese fonds krijgen.
Daarvoor is ca. 80 miljoen euro beschikbaar, en de kleine boten krijgen voorrang.
Ook het aantal formulieren gaat omlaag: in de toekomst is één bericht per dag voldoende.
Wat de camera's betreft, willen wij eerst een proef doen met honderd schepen.
Zodra de resultaten bekend zijn, zal ik het Parlement daarover informeren.
Op de vraag over de etiketten is mijn antwoord ja. Mijn diensten werken al aan een tekst.
Wie zijn producten op onze markt wil verkopen, moet kunnen aantonen dat de vis legaal is gevangen.
Tot slot wil ik zeggen dat wij de zee alleen samen met onze buurlanden kunnen beschermen.
Dank u, commissaris. De rapporteur heeft het laatste woord.
Mevrouw de Voorzitter, sommigen vinden mijn verslag te streng, anderen vinden het te zwak.
Misschien betekent dat wel dat wij het juiste evenwicht hebben gevonden.
Ik ben bereid om vanavond nog met alle fracties over een compromis te praten.
De vergoeding moet op tijd worden betaald, want een gezin kan niet een jaar op zijn geld wachten.
Tegen onze gasten op de tribune zeg ik dat wij hen niet zullen vergeten.
Ik hoop dat ook hun kinderen later met volle netten naar de haven zullen terugkeren.
Daarmee is het debat over de visserij gesloten.
Nieuwe amendementen kunnen tot vanavond worden ingediend, en de stemming vindt donderdag plaats.
Het volgende punt op de agenda is het verslag over de toegang tot zorg en geneesmiddelen.
Er staan veel sprekers op de lijst. Ik vraag u daarom om het kort te houden.
Mijnheer de Voorzitter, commissaris, beste collega's, iedereen in deze zaal kan morgen ziek worden.
Wij verwachten dan dat er een arts is die tijd voor ons heeft.
Voor miljoenen burgers is dat helaas niet meer vanzelfsprekend.
Als rapporteur heb ik honderden brieven gekregen van patiënten, artsen en verpleegkundigen.
Een moeder schreef mij dat zij zeven apotheken moest bellen om een geneesmiddel voor haar zoon te vinden.
Het ging niet om een zeldzaam middel, maar om een gewone siroop tegen koorts.
Hoe is dat mogelijk in een van de rijkste delen van de wereld?
Het antwoord is dat veel geneesmiddelen nog maar in één of twee fabrieken worden gemaakt.
Als daar iets misgaat, zijn onze apotheken binnen enkele weken leeg.
Wij vragen daarom om een gemeenschappelijke voorraad, die groot genoeg is voor minstens drie maanden.
Bovendien moeten bedrijven het op tijd melden wanneer zij niet kunnen leveren.
Het tweede deel van het verslag gaat over de mensen die in de zorg werken.
Zij zijn moe, en velen van hen denken erover om een andere baan te zoeken.
Zij verdienen meer dan onze dank: zij verdienen een eerlijk loon en genoeg collega's.
Hartelijk dank, mevrouw Doornewald. De eerste spreker op mijn lijst is de heer Pelkoran.
Mijnheer de Voorzitter, in mijn land leiden wij elk jaar duizenden goede artsen op.
Na hun studie vertrekt bijna de helft naar een andere lidstaat, waar de lonen hoger zijn.
Ik begrijp die jonge mensen, maar de gevolgen voor onze patiënten zijn ernstig.
Op het platteland hebben wij nog maar 1,2 artsen per duizend inwoners.
De huisarts in mijn dorp is vierenzeventig jaar oud, en hij kan geen opvolger vinden.
Is het eerlijk dat arme landen de opleiding betalen en rijke landen daarvan profiteren?
Ik vraag de Commissie om dit probleem eindelijk serieus te nemen.
Mijnheer de Voorzitter, voordat ik in dit Parlement kwam, heb ik vijftien jaar in een ziekenhuis gewerkt.
Mijn nachtdienst begon om 22:30, en vaak was ik alleen met dertig patiënten.
Als twee mensen tegelijk hulp nodig hadden, moest ik kiezen. Dat vergeet je nooit.
Mijn fractie wil daarom duidelijke regels voor het aantal verpleegkundigen op elke afdeling.
Een ziekenhuis is geen fabriek, en een patiënt is geen nummer!
(Applaus van links en uit het midden)
Mijnheer de Voorzitter, ik heb veel respect voor de vorige spreker, maar regels alleen lossen niets op.
Wat moet een klein ziekenhuis doen als het geen personeel kan vinden?
Het zal afdelingen moeten sluiten, en dan moeten de patiënten nog verder reizen.
Ook over de geneesmiddelen moeten wij eerlijk zijn tegen de burgers.
Wij hebben jarenlang alleen naar de laagste prijs gekeken, en daardoor zijn de fabrieken vertrokken.
Wie de productie wil terughalen, moet bereid zijn om daarvoor te betalen.
Een voorraad helpt ons door de winter; onderzoek helpt ons door de komende twintig jaar.
Mijnheer de Voorzitter, ik wil aandacht vragen voor de geestelijke gezondheid van jongeren.
Wie een been breekt, wordt dezelfde dag geholpen, maar wie een depressie heeft, wacht soms een jaar.
Een student vertelde mij dat hij overal te horen kreeg: "Belt u na de zomer nog eens."
In het verslag staan over dit onderwerp slechts twee zinnen, en dat is te weinig.
Ik vraag u daarom om amendement nr. 12 te steunen, dat door vier fracties is ingediend.
Collega's, mag ik om stilte in de zaal vragen? Mevrouw Ysselmark heeft het woord.
Dank u, mijnheer de Voorzitter, ik woon zelf op vijf kilometer van de grens.
Het dichtstbijzijnde ziekenhuis ligt in het buurland, maar onze ambulances mogen daar niet naartoe rijden.
Zij zijn daardoor veertig minuten langer onderweg - terwijl elke minuut telt.
Patiënten die zelf de grens oversteken, moeten de kosten van het onderzoek en/of de behandeling eerst zelf betalen.
Juist hier kan Europa laten zien dat samenwerking het leven van mensen beter maakt.
Wij luisteren nu naar het antwoord van commissaris Aldemira.
Mijnheer de Voorzitter, geachte leden, ik dank u voor de persoonlijke verhalen die u hebt verteld.
De Commissie is het met de meeste punten in dit verslag eens.
Samen met de lidstaten hebben wij een lijst gemaakt van tweehonderd geneesmiddelen die altijd beschikbaar moeten zijn.
Voor de belangrijkste daarvan (vooral middelen voor kinderen) leggen wij nog dit jaar een voorraad aan.
Is daarmee het hele probleem opgelost? Nee, natuurlijk niet.
Daarom willen wij ook bedrijven steunen die hier nieuwe fabrieken bouwen.
Mijnheer Pelkoran, elke burger heeft het recht om in een andere lidstaat te werken, ook een arts.
Wij kunnen er wel voor zorgen dat jonge artsen goede redenen hebben om te blijven.
Voor moderne ziekenhuizen in arme regio's is 3,8 miljard euro beschikbaar, maar dat geld wordt nauwelijks gebruikt.
Over het aantal verpleegkundigen beslissen de lidstaten zelf, en dat kan ik niet veranderen.
Het probleem met de ambulances zal ik volgende week met de ministers van beide landen bespreken.
Ten slotte werken wij aan een plan voor jongeren met psychische problemen, dat in juni klaar zal zijn.
Het laatste woord in dit debat is zoals altijd aan de rapporteur.
Mijnheer de Voorzitter, ik ben blij dat bijna alle fracties achter dit verslag staan.
De kritiek op het deel over jongeren is terecht. Ik zal dus voor het amendement stemmen.
Het is jammer dat de Raad vandaag niet aanwezig is, want veel vragen waren aan de ministers gericht.
De winter staat voor de deur, en wij hebben geen tijd te verliezen.
Ik wil de moeder die mij schreef kunnen antwoorden dat wij naar haar hebben geluisterd.
Dank u voor uw aandacht en voor uw steun. (Applaus)
Leden die niet aan het woord zijn gekomen, kunnen hun verklaring schriftelijk indienen.
Ik sluit het debat, en de stemming over dit verslag vindt donderdag om 12:15 plaats.
Goedemorgen, dames en heren, de vergadering is geopend.
Wij bespreken vandaag het verslag van de heer Zandhoff over betaalbare woningen in Europa.
Mevrouw de Voorzitter, op weg naar dit gebouw zag ik vanmorgen tachtig mensen in een rij staan.
Zij wachtten niet op kaartjes voor een concert. Zij wilden allemaal dezelfde kleine woning bekijken.
In onze grote steden zijn de huren vorig jaar gemiddeld met 7,6 procent gestegen.
Veel gezinnen geven nu bijna de helft van hun inkomen uit aan huur en energie.
Leraren, verpleegkundigen en buschauffeurs kunnen niet meer wonen in de stad waar zij werken.
Wij hebben te weinig gebouwd, en veel gemeenten hebben hun eigen woningen verkocht.
Tegelijk staan er duizenden kantoren leeg, waarin mensen zouden kunnen wonen.
Het verslag vraagt daarom om goedkope leningen voor gemeenten die zelf willen bouwen.
Daaraan verbinden wij één voorwaarde: de huur moet minstens dertig jaar betaalbaar blijven.
Ook vragen wij de Commissie om de EU-regels voor staatssteun te veranderen, omdat die veel projecten vertragen.
Ik dank de collega's van de andere fracties, en ik kijk uit naar het debat.
Mevrouw de Voorzitter, de rapporteur beschrijft het probleem goed, maar zijn oplossing overtuigt mij niet.
Het ontbreekt ons niet aan geld; het ontbreekt ons aan grond en aan vergunningen.
In mijn stad duurt het zes jaar voordat een bedrijf met de bouw mag beginnen.
De bouw zelf duurt daarna maar achttien maanden. Dat kan ik aan niemand uitleggen.
Elke nieuwe regel is goed bedoeld, maar samen maken al die regels een woning onbetaalbaar.
Vergeet ook niet dat de meeste verhuurders gewone burgers zijn, die voor hun pensioen sparen.
Wie lagere huren wil, moet bouwen, bouwen en nog eens bouwen!
(Applaus van rechts, protest van links)
Collega's, u krijgt allemaal nog het woord. Nu is mevrouw Quarnell aan de beurt.
Mevrouw de Voorzitter, in mijn stad wordt veel gebouwd, maar voor wie eigenlijk?
De nieuwe woningen zijn zo duur dat alleen grote beleggers ze kunnen kopen.
Vorige maand sprak ik met een vrouw die al veertig jaar in dezelfde straat woont.
Zij kreeg een brief over een "kleine aanpassing" van de huur, en nu betaalt zij driehonderd euro meer.
Zij weet niet eens wie de eigenaar is, want het huis is al drie keer verkocht.
Mijn fractie wil dat huurders beter worden beschermd, vooral ouderen en gezinnen met kinderen.
Laten wij bovendien de mensen niet vergeten die vannacht op straat hebben geslapen.
Zonder adres vinden zij geen werk, en zonder werk vinden zij geen woning.
Mevrouw de Voorzitter, ik vertegenwoordig een eiland dat elk jaar twee miljoen toeristen ontvangt.
Wij zijn blij met onze gasten, maar steeds meer woningen worden alleen nog per nacht verhuurd.
In de winter zijn hele straten donker - terwijl onze jongeren geen kamer kunnen vinden.
Gemeenten moeten het recht krijgen om deze vorm van verhuur te beperken en/of te belasten.
Commissaris, bent u bereid om daarvoor nog dit jaar een voorstel in te dienen?
Mevrouw de Voorzitter, wij praten veel over nieuwe woningen, maar de meeste mensen wonen in oude huizen.
Die huizen zijn in de winter koud en in de zomer veel te warm.
Juist de armste gezinnen betalen daardoor de hoogste rekening voor energie.
Een goede renovatie (nieuwe ramen, een beter dak enz.) kan die rekening halveren.
Dat is goed voor het klimaat. Het zorgt bovendien voor werk in de regio.
Wij moeten er wel voor zorgen dat de huurders na de renovatie kunnen blijven.
Mevrouw de Voorzitter, bij ons op het platteland staat een op de vijf huizen leeg.
Veel jonge mensen zouden graag blijven, als er een trein, een school en snel internet waren.
Waarom staat daarover geen woord in dit verslag?
Er zijn geen sprekers meer, dus geef ik het woord aan commissaris Rovanek.
Mevrouw de Voorzitter, geachte leden, over geen enkel onderwerp krijg ik zoveel brieven als over wonen.
De Commissie bouwt zelf geen huizen, en zij bepaalt ook de huren niet.
Toch kunnen wij veel doen om het werk van steden en gemeenten gemakkelijker te maken.
De regels voor staatssteun zijn inderdaad te streng, en wij zullen ze volgend jaar aanpassen.
Daarnaast stellen wij 5,5 miljard euro aan leningen beschikbaar, waarvan de helft voor renovatie.
Ook kleine dorpen kunnen dat geld aanvragen, bijvoorbeeld om lege huizen te kopen.
Ik ben het ermee eens dat zes jaar voor een vergunning veel te lang is.
Sommige steden doen het in negen maanden, en van die steden kunnen wij allemaal leren.
Over de verhuur aan toeristen kan ik vandaag nog niets beloven. Wij hebben eerst betere gegevens nodig.
Zodra ons onderzoek klaar is, kom ik graag naar dit Parlement terug.
Mijnheer Zandhoff, u hebt nog één minuut voor uw antwoord.
Mevrouw de Voorzitter, de ene kant van de zaal wil sneller bouwen, de andere wil de huurders beschermen.
Moeten wij echt kiezen? Volgens mij hebben wij beide nodig.
De collega die over het platteland sprak, heeft gelijk, en ik zal daarover een amendement indienen.
Commissaris, ik dank u voor de leningen, maar wacht alstublieft niet te lang met uw onderzoek.
Van de tachtig mensen in die rij krijgt er vanavond maar één goed nieuws.
Voor alle anderen hebben wij dit verslag geschreven.
Amendementen kunnen tot vanavond 18:00 worden ingediend, zodat wij woensdag kunnen stemmen.
Ik dank de rapporteur en de commissaris, en ik verklaar het debat voor gesloten.
Aan de orde is het verslag van mevrouw Veldkamp over de toekomst van de Europese spoorwegen.
Wij hebben vandaag weinig tijd, dus ik vraag u allen om het kort te houden.
Het woord is aan de rapporteur.
Mijnheer de Voorzitter, ik wil eerst alle collega's bedanken die aan dit verslag hebben meegewerkt.
Gisteren ben ik met de trein naar deze vergadering gekomen. De reis duurde elf uur.
Ik moest drie keer overstappen, en voor elke trein had ik een ander kaartje nodig.
Aan de grens stonden wij veertig minuten stil, omdat er geen machinist was.
Hoe kunnen wij de burgers dan vragen om hun auto thuis te laten?
Mijn verslag heeft drie doelen: betere verbindingen, lagere prijzen en meer rechten voor de reizigers.
Ten eerste moeten de lidstaten de lijnen herstellen die in de afgelopen twintig jaar zijn gesloten.
Vaak ontbreken er maar een paar kilometer spoor tussen twee steden aan weerszijden van de grens.
Ten tweede willen wij dat iedereen één kaartje voor de hele reis kan kopen.
Ten derde moet een reiziger die zijn aansluiting mist, zonder extra kosten de volgende trein kunnen nemen.
Dat is niet te veel gevraagd, en ik hoop dat het Parlement deze voorstellen morgen zal steunen. (Applaus)
Dank u, mevrouw Veldkamp. De heer Brandhofer heeft nu twee minuten het woord.
Mijnheer de Voorzitter, namens mijn fractie wil ik de rapporteur feliciteren met haar goede werk.
Wij zijn het eens met haar doelen, maar wij maken ons zorgen over de kosten.
Volgens de Commissie is er alleen al voor de bruggen en tunnels 4,5 miljard euro nodig.
Waar moet dat geld vandaan komen?
Voordat wij nieuwe lijnen bouwen, moeten wij het bestaande net beter onderhouden.
Bovendien zegt het verslag te weinig over het vervoer van goederen, dat voor onze bedrijven van groot belang is.
Een vrachtwagen rijdt gewoon de grens over; een goederentrein moet daar soms een halve dag wachten.
Zolang elk land zijn eigen regels en zijn eigen seinen heeft, zal dat niet veranderen.
Daarom hebben wij twee amendementen ingediend, en ik vraag daarvoor uw steun.
Mijnheer de Voorzitter, ik kom uit een regio waar de laatste trein om 18:45 vertrekt.
Wie 's avonds werkt of studeert, komt zonder auto niet meer thuis.
Het loket is gesloten, de wachtkamer is koud en de lift is al twee jaar kapot.
Op de deur hangt een bord met de woorden "tijdelijk buiten dienst".
Voor mensen in een rolstoel betekent dit dat zij helemaal niet kunnen reizen. Dat is een schande!
Wij spreken hier graag over snelle treinen tussen de hoofdsteden, maar wij vergeten de dorpen.
Mevrouw de commissaris, wat gaat u doen voor de kleine stations op het platteland?
Ook de mensen daar betalen belasting, en ook zij hebben recht op goed openbaar vervoer.
De volgende spreker is de heer Lindemark.
Mijnheer de Voorzitter, dames en heren, ik heb zelf achttien jaar als machinist gewerkt.
Het was een mooi beroep, maar ik begrijp waarom steeds minder jongeren ervoor kiezen.
De dagen zijn lang, de lonen zijn laag en de roosters veranderen elke week.
Wie in een ander land wil rijden, moet bovendien een nieuwe opleiding volgen en/of een taalexamen afleggen.
Zonder personeel rijdt er geen enkele trein - ook niet op het beste spoor ter wereld.
Mijn fractie gelooft niet dat meer concurrentie dit probleem zal oplossen.
De spoorwegen zijn een openbare dienst, en de veiligheid moet altijd op de eerste plaats komen.
Mijnheer de Voorzitter, ik ben het niet eens met de vorige spreker.
In mijn land rijden sinds vijf jaar drie bedrijven op dezelfde lijn, en de prijzen zijn sterk gedaald.
Het aantal reizigers is verdubbeld. Er zijn ook veel nieuwe banen bijgekomen.
Waarom zou dat in andere lidstaten niet mogelijk zijn?
Ik wil ook iets zeggen over de nachttreinen, die vooral bij jonge mensen weer populair zijn.
De vraag is groot, maar kleine bedrijven krijgen van de banken geen lening om nieuwe rijtuigen te kopen.
Hier kan de Europese Unie met weinig geld een groot verschil maken.
Dank u wel. Namens de Commissie krijgt nu mevrouw Oravel het woord.
Mijnheer de Voorzitter, geachte leden, ik heb met grote belangstelling naar dit debat geluisterd.
De Commissie is blij met het verslag en kan de meeste amendementen aanvaarden.
Wat de kaartjes betreft, zullen wij voor het einde van het jaar een voorstel indienen.
Alle bedrijven moeten dan hun gegevens (tijden, prijzen en vertragingen) met elkaar delen.
De heer Brandhofer vroeg wie de nieuwe bruggen en tunnels gaat betalen.
Een derde kan uit de EU-begroting komen, maar de rest moeten de lidstaten zelf betalen.
Ook de kleine stations kunnen steun krijgen, bijv. voor liften en hogere perrons.
Helaas weten veel gemeenten niet dat deze mogelijkheid bestaat. Wij moeten hen beter informeren.
Mijnheer Lindemark, u hebt gelijk als u zegt dat wij meer personeel nodig hebben.
Wij werken daarom aan een gemeenschappelijke opleiding voor machinisten, die in alle lidstaten wordt erkend.
Zal dat allemaal volgend jaar klaar zijn?
Nee, dat kan ik u niet beloven, want de onderhandelingen met de Raad zijn nog niet begonnen.
Met een duidelijke meerderheid in dit Parlement staan wij echter veel sterker.
Mevrouw Veldkamp, wilt u als rapporteur nog iets toevoegen?
Ja, mijnheer de Voorzitter, ik wil de commissaris bedanken voor haar eerlijke antwoord.
Over de rol van de markt verschillen wij van mening, maar wij willen allemaal dat meer mensen de trein nemen.
Ik betreur alleen dat er vandaag niemand van de Raad aanwezig is.
Misschien heeft de trein van de minister vertraging! (Gelach)
Ik nodig hem graag uit om de volgende keer samen met mij te reizen.
Dan kan hij met eigen ogen zien wat miljoenen reizigers elke dag meemaken.
Ik dank alle sprekers en ook de tolken, die vandaag langer zijn gebleven.
Het debat over de spoorwegen is gesloten. Wij stemmen morgen om 12:00 over het verslag.
Aan de orde is het verslag van mevrouw Veldkamp over de toekomst van onze scholen.
Ik geef eerst het woord aan de rapporteur, die vijf minuten spreektijd heeft.
Mijnheer de Voorzitter, dames en heren, ik wil alle collega's bedanken die aan dit verslag hebben gewerkt.
Wij hebben het afgelopen jaar dertig scholen in negen lidstaten bezocht.
Overal hebben wij met leraren, ouders en leerlingen gesproken, en overal hoorden wij dezelfde zorgen.
De klassen zijn te groot, de gebouwen zijn te oud en er zijn te weinig leraren.
Wat betekent dat voor een kind dat thuis geen hulp krijgt?
Het betekent dat dit kind elk jaar verder achterop raakt, zonder dat iemand het merkt.
In sommige regio's verlaat 14,5 procent van de jongeren de school zonder diploma.
Dat cijfer is veel te hoog. Wij kunnen en moeten daar samen iets aan doen.
Mijn verslag bevat daarom drie voorstellen: meer leraren, betere gebouwen en een warme maaltijd voor elk kind.
Ten eerste moeten wij ervoor zorgen dat jonge mensen weer voor de klas willen staan.
Ten tweede vragen wij de Commissie om een fonds voor de renovatie van oude scholen.
Ten derde weten wij allemaal dat een kind met honger niet goed kan leren.
Een meisje van tien zei tegen mij: "In de winter houden wij in de klas onze jas aan."
Ik hoop dat u aan haar denkt wanneer wij morgen over dit verslag stemmen. (Applaus)
Dank u, mevrouw Veldkamp. Het woord is nu aan de heer Brandeck.
Mijnheer de Voorzitter, mijn fractie steunt het doel van dit verslag, maar wij hebben ook enkele vragen.
Onderwijs is in de eerste plaats een taak van de lidstaten, en dat moet zo blijven.
Een school in een klein dorp heeft andere problemen dan een school in een grote stad.
Waarom zouden voor al die scholen dan dezelfde regels moeten gelden?
Ik ben zelf twaalf jaar leraar geweest, en ik weet hoeveel tijd formulieren kosten.
Leraren vragen niet om nieuwe plannen; zij vragen om tijd voor hun leerlingen.
Daarom hebben wij een amendement ingediend dat de regels voor kleine scholen eenvoudiger maakt.
Als dat amendement wordt aangenomen, zullen wij voor het verslag stemmen.
Mijnheer de Voorzitter, ik heb goed naar de heer Brandeck geluisterd, maar ik ben het niet met hem eens.
De kansen van een kind mogen niet afhangen van de plaats waar het geboren is.
In mijn regio zijn in vijf jaar tijd achttien scholen gesloten, omdat de gemeenten geen geld meer hadden.
Sommige kinderen nemen nu al om 6:45 de bus en komen pas in het donker thuis.
Als de school verdwijnt, vertrekken de jonge gezinnen, en daarna sluit ook de laatste winkel.
Onze kinderen kunnen niet nog eens tien jaar wachten!
(Applaus van links)
Dank u. Mevrouw Orsavik heeft nu het woord voor twee minuten.
Mijnheer de Voorzitter, commissaris, ik wil iets zeggen over het gebruik van computers in de klas.
De afgelopen jaren hebben wij veel geld uitgegeven aan nieuwe apparaten, maar weinig aan de opleiding van leraren.
Veel van die apparaten liggen nu in een kast, omdat niemand weet hoe ze werken.
Tegelijk zien wij dat steeds meer kinderen moeite hebben met lezen, schrijven en rekenen.
Ik ben niet tegen computers. Ik vind alleen dat elke school ook een goede bibliotheek nodig heeft.
Kan de commissaris ons zeggen of het nieuwe fonds ook voor boeken mag worden gebruikt?
Mijnheer de Voorzitter, in dit debat heeft nog niemand over kinderen met een handicap gesproken.
Zij hebben recht op hetzelfde onderwijs, maar vaak kunnen zij het gebouw niet eens binnenkomen.
Hun ouders zoeken soms maanden naar een school - en krijgen overal hetzelfde antwoord.
Wie Europees geld voor een renovatie ontvangt, moet de school voor iedereen toegankelijk maken.
Bovendien moeten ouders en/of verzorgers vanaf het begin bij de plannen worden betrokken.
Mijnheer de Voorzitter, ik hoor vandaag veel mooie woorden, maar ik zie geen begroting.
Wie gaat al die maaltijden betalen, en voor hoeveel jaar?
Wij mogen de burgers niets beloven wat wij later niet kunnen waarmaken.
Ook mis ik in het verslag aandacht voor jongeren die een vak willen leren.
Niet iedereen hoeft naar de universiteit. Onze bedrijven zoeken overal bakkers, monteurs en timmerlieden.
Namens de Commissie krijgt nu commissaris Tervalo het woord.
Mijnheer de Voorzitter, geachte leden, ik dank de rapporteur voor haar werk en u allen voor dit open debat.
De Commissie deelt uw zorgen over het tekort aan leraren, vooral op het platteland.
De heer Brandeck heeft gelijk dat de lidstaten zelf beslissen wat kinderen op school leren.
Wij willen die taak niet overnemen, maar wij kunnen de lidstaten wel helpen.
In het voorjaar zullen wij een voorstel indienen voor een fonds van 2,4 miljard euro.
Het grootste deel van dat geld (ongeveer twee derde) gaat naar de armste regio's.
Mogen scholen daarmee ook boeken kopen? Ja, mevrouw Orsavik, dat mogen zij.
Voor kleine scholen komt er een eenvoudig formulier, dat zij per e-mail kunnen indienen.
Wat de maaltijden betreft, moet ik eerlijk zijn: daarvoor is in de huidige begroting geen ruimte.
Wij zijn wel bereid om in enkele regio's met een proef te beginnen.
Na twee jaar zullen wij de resultaten aan het Parlement en de Raad voorleggen.
Mevrouw Veldkamp, wilt u als rapporteur nog kort antwoorden?
Graag, mijnheer de Voorzitter, want ik ben blij met wat de commissaris over het fonds heeft gezegd.
Een proef met maaltijden is minder dan wij hadden gevraagd, maar het is een begin.
Het amendement over kleine scholen kan ik steunen, omdat het de tekst beter maakt.
Aan de collega die naar de kosten vroeg, zeg ik dat slecht onderwijs ons uiteindelijk veel meer kost.
Tot slot wil ik alle leraren bedanken die elke dag hun best doen, vaak onder moeilijke omstandigheden.
Zij rekenen op ons, en wij mogen hen niet teleurstellen.
Ik zie dat er een schoolklas op de tribune zit, en ik heet de leerlingen van harte welkom.
Het debat over de scholen is gesloten. Wij stemmen morgen om 11:30 over het verslag.
Welkom allemaal, ik ben blij dat de zaal vanavond zo vol is.
Ik begin met een eenvoudige vraag: waar speelde u toen u acht jaar oud was?
De meeste oudere mensen geven hetzelfde antwoord, namelijk op straat.
Als ik het aan mijn studenten vraag, noemen ze de tuin of hun eigen kamer.
Er is dus iets veranderd in onze steden, en daar wil ik het vandaag over hebben.
Ik ben architect. Toch zal ik u bijna geen gebouwen laten zien.
Het belangrijkste deel van een stad is volgens mij de ruimte die we met elkaar delen.
Ongeveer drie van de vier mensen in Europa wonen in of bij een stad.
Ze komen voor het werk, voor een opleiding of voor de liefde, en vaak blijven ze hun hele leven.
Maar wat maakt een stad eigenlijk tot een goede stad?
Voor mij is dat een stad waar een kind alleen brood kan gaan kopen.
Daarvoor heb je een bakker in de buurt nodig, een veilige weg en buren die het kind kennen.
Dat klinkt eenvoudig, maar in veel wijken ontbreken ze alle drie.
Na de oorlog moesten we snel bouwen, omdat miljoenen gezinnen geen woning hadden.
We zetten de huizen in het noorden, de kantoren in het zuiden en de winkels buiten de stad.
Op de kaart zag dat er prachtig uit. In het echte leven had iedereen ineens een auto nodig.
Weet u hoeveel uur per dag een gewone auto stilstaat?
Het zijn er ongeveer drieëntwintig van de vierentwintig!
Al die tijd gebruikt hij 12,5 vierkante meter, en dat is meer dan de kamer van mijn dochter.
Ik heb niets tegen auto's; wie 's nachts werkt of slecht loopt, kan vaak niet zonder.
Ik zeg alleen dat de ruimte beperkt is en dat we moeten kiezen.
Tien jaar geleden vroeg de gemeente mij om een plan te maken voor een klein plein.
Het was mijn eerste grote project, en ik wilde laten zien wat ik kon.
Ik koos witte stenen uit Italië, moderne lampen en zes lange banken van staal.
De krant schreef er een mooi stuk over. We wonnen zelfs een prijs.
Er was maar één probleem: er kwam niemand.
Op een warme dag in juni ben ik er om 10:30 gaan zitten om te begrijpen waarom.
Na een uur zag ik een oude man, die met zijn eigen stoel uit zijn huis kwam.
Hij liep langs al mijn dure banken en ging naast de bushalte zitten.
Ik ging naar hem toe en vroeg: "Waarom zit u niet op het plein?"
"Hier staat een boom, en hier komen mensen langs", zei hij.
Daarna vertelde hij mij dat de architect waarschijnlijk nog nooit buiten was geweest.
Ik heb hem gelijk gegeven - en mijn naam maar niet genoemd.
Hij heette meneer Oudeveld, en ik heb van hem meer geleerd dan in vijf jaar aan de universiteit.
Mensen willen andere mensen zien, en in de zomer willen ze schaduw.
Dat laatste wordt steeds belangrijker, want onze steden worden elk jaar warmer.
Vorige zomer hebben we in twee straten (een met en een zonder bomen) de temperatuur gemeten.
Het verschil was 4,5 graden. Voor een oud of ziek mens is dat heel veel.
En wie woont er in de straten zonder bomen, denkt u?
Dat zijn meestal de gezinnen met het minste geld, de kleinste woningen en het meeste verkeer voor de deur.
Maar zodra we zo'n straat mooier maken, gaan de huren omhoog en moeten die gezinnen vertrekken.
Dat is het moeilijkste deel van mijn werk, en ik heb er geen eenvoudige oplossing voor.
Mijn zus is lerares in het centrum, maar ze kan daar geen woning betalen.
Ze zit elke dag twee uur in de bus, terwijl tegenover haar school een kantoor leegstaat.
Hoe lang kan een stad bestaan zonder de mensen die er het werk doen?
Hier ligt een taak voor de politiek, want de markt lost dit niet vanzelf op.
De gemeente zou haar grond niet altijd moeten verkopen aan wie het meeste betaalt.
Zij kan bij elk nieuw project eisen dat een derde van de woningen betaalbaar blijft.
De regering kan de wet veranderen, zodat we van lege kantoren sneller woningen kunnen maken.
Nu wachten we soms vier jaar op een besluit. Het bouwen zelf duurt maar één jaar.
En wat heeft Europa met uw straat te maken?
Meer dan u denkt, want de regels voor schone lucht komen bijvoorbeeld uit Brussel.
Er is ook Europees geld voor bomen, fietspaden en/of beter openbaar vervoer.
Helaas zijn de formulieren zo moeilijk dat vooral de grote, rijke steden dat geld krijgen.
Ik zou de Europese Commissie daarom willen vragen om kleine gemeenten beter te helpen.
Steden kunnen bovendien veel van elkaar leren, vooral als ze eerlijk over hun fouten praten.
U wilt nu natuurlijk weten hoe het met mijn plein is afgelopen.
Ik ben teruggegaan naar de gemeente en heb gezegd dat ik me had vergist.
Dat was geen prettig gesprek. Toch kregen we een tweede kans.
Deze keer hebben we bij elk huis aangebeld en gevraagd wat de mensen nodig hadden.
Hun wensen waren heel gewoon: bomen, water, een tafel, een plek voor de fiets enz.
We hebben negen bomen geplant en dertig stoelen gekocht, die iedereen mag neerzetten waar hij wil.
Iedereen zei dat die stoelen binnen een week weg zouden zijn.
Vorige maand heb ik ze geteld. Het zijn er nu vierendertig!
Op de hoek is een bakker gekomen, en na school spelen er kinderen tot het donker wordt.
Meneer Oudeveld zit er elke ochtend, en hij weet inmiddels wie ik ben.
Een stad is nooit af, en dat betekent dat we onze fouten kunnen herstellen.
Loop morgen eens langzaam door uw eigen straat en kijk met de ogen van een kind.
Schrijf op wat u mist, praat erover met uw buren en stuur samen een brief naar de gemeente.
Hartelijk dank, we hebben nu nog twintig minuten voor uw vragen.
Goedemiddag, kunt u mij achter in de zaal goed verstaan?
Mooi, want het komende uur gaat over de vraag hoe mensen elkaar begrijpen.
Ik heb twintig jaar als tolk gewerkt, en tegenwoordig doe ik onderzoek aan de universiteit.
Steek uw hand eens op als u thuis meer dan één taal spreekt.
Kijk even om u heen. Dat is bijna de helft van de zaal!
We denken vaak dat elk land één taal heeft, maar dat is bijna nergens zo.
Er zijn ongeveer zevenduizend talen in de wereld en maar zo'n tweehonderd landen.
Ik wil u vandaag laten zien dat er in ons hoofd genoeg plaats is voor meerdere talen.
Laten we eerst kijken naar de beste leerlingen die er zijn: kleine kinderen.
Een kind van vier heeft nog nooit een boek gelezen, en toch maakt het lange zinnen.
Hoe doet zo'n kind dat?
Het luistert de hele dag, het probeert iets en het is niet bang om fouten te maken.
Bovendien is iedereen blij met elk nieuw woord, ook als het niet helemaal klopt.
Op school doen we precies het omgekeerde; daar tellen we de fouten met een rode pen.
Mijn broer heeft zes jaar Frans gehad, maar in Parijs durft hij geen koffie te bestellen.
Hij kent alle regels. Hij heeft ze alleen nooit nodig gehad.
Veel volwassenen denken daarom dat ze te oud zijn om nog een taal te leren.
Samen met mijn collega dr. Veldhorst heb ik twee groepen volwassenen een jaar lang gevolgd.
De eerste groep kreeg gewoon les, terwijl de tweede ook 1,5 uur per week met een buur praatte.
Aan het eind sprak de tweede groep veel beter, en de leeftijd maakte weinig verschil.
Onze beste leerling (een vrouw van 74) wilde met haar kleinzoon in Spanje kunnen bellen.
Je hebt dus vooral een goede reden nodig, en iemand die geduld met je heeft.
Maar waarom zouden we al die moeite doen, als de telefoon alles kan vertalen?
Die vraag krijg ik elke week. Het is een goede vraag.
Ik gebruik die programma's zelf ook, bijvoorbeeld voor een e-mail of op reis.
Ze worden elk jaar beter, maar ze weten niet altijd wat iemand echt bedoelt.
Als mijn moeder zegt dat mijn nieuwe jas "bijzonder" is, dan is dat geen compliment.
En als wij praten, hoort u geen punten of komma's, alleen een stem die stijgt en daalt.
Toch weet u meestal precies waar een zin eindigt en of het een vraag was.
Ik zal u vertellen wanneer ik heb begrepen hoeveel een taal kan betekenen.
Mijn grootvader kwam als jonge man uit Polen om hier in een fabriek te werken.
Een leraar zei tegen hem dat twee talen slecht waren voor zijn kinderen, en hij geloofde dat.
Vanaf die dag heeft hij thuis geen woord Pools meer gesproken.
Toen hij bijna negentig was, werd hij ziek en vergat hij langzaam zijn tweede taal.
Hij praatte de hele dag, maar zijn eigen kinderen konden hem niet meer verstaan.
Ik sprak vier talen - en de zijne was er niet bij.
Op een ochtend kwam er om 7:15 een jonge vrouw binnen om zijn kamer schoon te maken.
Ze hoorde hem praten, zette haar emmer neer en gaf antwoord.
Ik had hem al maanden niet zien lachen. Nu lachte hij als een jongen.
Weet u wat hij al die tijd had willen zeggen?
Hij wilde het raam open hebben, omdat hij de vogels wilde horen.
Diezelfde week ben ik met Pools begonnen, en die vrouw was mijn eerste lerares.
We weten nu dat de leraar van toen het goed bedoelde, maar geen gelijk had.
Een kind dat thuis veel verhalen hoort, leert ook de taal van de school gemakkelijker.
Tegen ouders zeg ik daarom altijd: spreek de taal waarin u het meest te vertellen hebt.
Natuurlijk moet iedereen die hier woont, ook de taal van het land kunnen leren.
Zonder die taal vind je moeilijk werk en kun je de dokter niet uitleggen waar het pijn doet.
Wat zou de regering dus moeten doen?
In onze stad wachten mensen nu acht maanden op een cursus, en dat is veel te lang.
De lessen moeten gratis zijn, in de eerste week beginnen en ook 's avonds worden gegeven.
Daarvoor hebben we meer leraren nodig. Die moeten we dan ook beter betalen.
Verder zou elk kind dat bij de grens woont, de taal van de buren moeten leren.
Nederlandse en Duitse jongeren spreken tegenwoordig Engels met elkaar, hoewel hun talen zo op elkaar lijken.
De Europese Unie heeft vierentwintig officiële talen, en sommige mensen vinden dat te duur.
Maar zou u een wet accepteren die u zelf niet kunt lezen?
In het Europees Parlement mag ieder lid zijn eigen taal spreken, en dat moet zo blijven.
Anders wint niet degene met het beste idee, maar degene met het beste Engels.
Europa zou wel meer kunnen doen voor jonge mensen die niet naar de universiteit gaan.
Ook een bakker of een kapper zou een half jaar in een ander land moeten kunnen leren.
En laten we de kleine talen niet vergeten, die soms nog maar in een paar dorpen worden gesproken.
Als zo'n taal verdwijnt, verdwijnen ook de liedjes, de grappen en de namen van de velden.
Met een beetje geld voor boeken, radio en onderwijs kunnen de lidstaten al veel bereiken.
Ik zie dat mijn tijd bijna om is. Daarom geef ik u nog wat huiswerk mee.
U kent vast iemand die met een andere taal is opgegroeid, op het werk of in uw straat.
Vraag hem/haar deze week om u vijf woorden te leren.
U zult ze verkeerd uitspreken, en waarschijnlijk zult u er allebei om lachen.
Maar voor één keer is de ander degene die het weet, en dat verandert het gesprek.
Mijn eigen Pools is nooit erg goed geworden, want mijn grootvader leefde nog maar een jaar.
Het was wel genoeg om hem elke ochtend te vragen of het raam open moest.
Dank u wel dat u naar mij hebt geluisterd.
Goedenavond, dames en heren, en dank u dat u door de regen bent gekomen.
Hebt u zich ooit afgevraagd waar al dat water naartoe gaat?
Een deel verdwijnt in de grond, maar de rest ligt morgen al in de rivier.
Ik werk al dertig jaar met rivieren, en ik leer nog elke dag iets nieuws.
Vanavond wil ik het over drie problemen hebben: te veel water, te weinig water en vuil water.
Laten we bij het begin beginnen.
Bijna alle oude steden in Europa liggen aan een rivier, en dat is geen toeval.
De rivier gaf de mensen vis, goede grond en een weg naar de zee.
In het voorjaar stonden de velden onder water. Dat vond iedereen heel normaal.
Later werden de schepen groter, en daarom hebben we de rivieren dieper en rechter gemaakt.
We bouwden dijken, en achter die dijken bouwden we huizen, scholen en fabrieken.
Was dat allemaal een grote fout?
Ik denk het niet, want de mensen hadden werk nodig en wilden veilig wonen.
Maar een rechte rivier is een snelle rivier, en daar betalen we nu de prijs voor.
Als het in de bergen regent, is het water al na twee dagen bij ons.
Op deze kaart ziet u de rivier van vroeger (in het blauw) en de rivier van vandaag.
Hij heeft meer dan de helft van zijn ruimte verloren, terwijl er in de winter steeds meer regen valt.
Waarom maken we de dijken dan niet gewoon hoger?
Dat doen we ook. Het probleem is alleen dat het water dan naar de buren gaat.
En hoe hoger de dijk is, hoe groter de schade wordt als hij breekt.
Ik wil u vertellen over een nacht die ik nooit zal vergeten.
Het was januari, ik was net met mijn eerste baan begonnen en het regende al drie weken.
Om 23:30 belde mijn baas: ik moest meteen naar een klein dorp bij de grens rijden.
Toen ik aankwam, stond het water al 2,5 meter hoger dan normaal.
Op de dijk stond een oude boerin, mevrouw Terhorst, met een lamp in haar hand.
Ze keek naar mijn schone schoenen en vroeg: "Is dit uw eerste keer?"
Ik liet haar mijn kaarten zien en legde uit dat het dorp volgens onze cijfers veilig was.
Ze luisterde rustig. Toen wees ze naar een veld achter de school.
Daar liep vroeger de rivier, zei ze, en daar zou hij vannacht terugkomen.
Drie uur later kwam het water precies op die plek uit de grond!
Het hele dorp heeft tot de ochtend zakken met zand gedragen, zelfs de kinderen hielpen mee.
De dijk hield stand, maar we hebben veel geluk gehad.
Sinds die nacht praat ik altijd eerst met de mensen die er wonen, voordat ik een plan maak.
Dan kom ik nu bij het tweede probleem, waar we veel minder over horen.
Wie van u heeft vorig jaar in augustus de rivier gezien?
Het water stond zo laag dat je onder de oude brug bijna naar de overkant kon lopen.
De schepen bleven in de haven, en de boeren hadden geen water voor hun velden.
In de winter sturen we het water zo snel mogelijk naar de zee; in de zomer missen we het.
We moeten dus leren om het langer vast te houden, bijv. in bossen en natte velden.
En hoe zit het met het derde probleem, het vuile water?
Daar heb ik goed nieuws over. De rivier is veel schoner dan vijftig jaar geleden.
Toen mijn vader jong was, kon je aan het water zien welke kleur de fabriek die dag gebruikte.
Vandaag zwemmen er weer vissen, omdat we strenge regels hebben gemaakt en die ook hebben gecontroleerd.
Toch vinden we nog steeds plastic, medicijnen en te veel mest uit de landbouw.
Je ziet er bijna niets van - en juist dat maakt het zo moeilijk.
Wat kan de regering hieraan doen?
Ten eerste moet zij ervoor zorgen dat er op de laagste plekken geen nieuwe huizen meer worden gebouwd.
Ten tweede moet zij boeren die hun land aan de rivier teruggeven, een eerlijke prijs betalen.
Dat kost natuurlijk geld. Maar een stad die onder water staat, kost veel meer.
Geen enkel land kan dit alleen, want een rivier stopt niet bij de grens.
Wat vandaag in Duitsland in het water komt, komt volgende week in Nederland aan.
Daarom hebben we de Europese Unie nodig, ook al gaat het in Brussel soms langzaam.
De lidstaten zouden hun gegevens elk uur moeten delen, en niet pas als het te laat is.
Ook zou de Commissie voor elke grote rivier een gezamenlijk plan voor droge zomers kunnen vragen.
Wie krijgt het water als er niet genoeg is voor iedereen?
Over die vraag kunnen we beter nu praten, zolang we nog goede vrienden zijn.
U kunt zelf ook iets doen: haal een paar stenen uit uw tuin en plant een boom.
Dat lijkt weinig, maar in deze stad zijn er meer dan twintigduizend tuinen.
Een paar maanden geleden ben ik teruggegaan naar het dorp van mevrouw Terhorst.
Zij leeft niet meer. Haar zoon heeft nu de boerderij.
De dijk ligt tegenwoordig driehonderd meter verder, en de school heeft een nieuw gebouw gekregen.
Door het veld dat zij mij toen aanwees, stroomt weer water.
Ik heb er een uur gezeten en meer vogels gezien dan anders in een heel jaar.
Haar zoon vertelde mij dat hij eerst tegen het plan was, omdat hij goede grond verloor.
Maar afgelopen winter kwam het water weer heel hoog, en hij heeft de hele nacht geslapen.
Dat is voor mij belangrijker dan alle cijfers in onze verslagen.
We zullen altijd dijken nodig hebben, maar we moeten de rivier ook als een buur leren zien.
Als u straks naar huis gaat, blijf dan even op de brug staan en kijk naar beneden.
Dat water was gisteren nog in een ander land. Morgen is het in de zee.
Dank u voor uw aandacht, en kom droog thuis!
Goedenavond, ik ben waarschijnlijk de enige spreker die het niet erg vindt als u in slaap valt.
Ik ben arts, en in ons ziekenhuis help ik mensen die slecht slapen.
Wie van u is vanochtend zonder wekker wakker geworden?
Ik tel zeven handen. Alle anderen waren dus nog niet klaar met slapen.
We liggen ongeveer een derde van ons leven in bed, maar op school leren we daar niets over.
Veel mensen zien die uren als verloren tijd, en sommigen zijn zelfs trots op hun korte nachten.
Ik hoop dat u daar aan het eind van deze avond anders over denkt.
Wat gebeurt er eigenlijk als we onze ogen sluiten?
Het hart gaat langzamer slaan en het lichaam wordt koeler, maar de hersenen blijven werken.
U kunt het vergelijken met een bibliotheek die 's avonds haar deuren sluit.
Pas als de bezoekers weg zijn, kan iemand alle boeken op de juiste plek zetten.
Wat u vandaag hebt geleerd, wordt vannacht bewaard; wat niet belangrijk is, mag weg.
In het eerste deel van de nacht slapen we diep, en tegen de ochtend dromen we meer.
Tussendoor wordt iedereen een paar keer wakker. Dat is helemaal geen probleem.
De meeste volwassenen hebben zeven tot negen uur nodig, en kinderen nog veel meer.
Voor een onderzoek hebben wij veertig studenten gevraagd om een week lang maar 5,5 uur per nacht te slapen.
Elke ochtend moesten ze dezelfde eenvoudige test doen, en elke ochtend maakten ze meer fouten.
Het vreemde was dat ze dat zelf na drie dagen niet meer merkten.
Ze zeiden dat het uitstekend met hen ging!
Ik begrijp die studenten goed, want ik was vroeger precies zo.
Als jonge arts werkte ik soms dertig uur achter elkaar, en ik leefde op koffie.
Op een ochtend in november stapte ik om 8:45 in mijn auto om naar huis te rijden.
Het was maar twaalf kilometer, en ik kende de weg heel goed.
Ik herinner me nog de brug. Daarna herinner ik me een koe.
Mijn auto stond midden in een veld, en het dier keek door het raam naar binnen.
De boer kwam aanlopen en riep: "Moet ik een dokter bellen?"
Ik moest hem vertellen dat de dokter er al was.
Nu kunnen we erom lachen, maar een half uur eerder fietsten er kinderen over die weg naar school.
Die dag heb ik besloten dat ik alles over slaap wilde weten.
Waarom zijn zoveel mensen moe, terwijl onze bedden beter zijn dan ooit?
Ik zie drie oorzaken, en de eerste is het licht.
In ons hoofd zit een kleine klok, die elke dag door de zon gelijk wordt gezet.
Maar overdag zitten we binnen, en 's avonds kijken we naar een scherm (ik ook, helaas).
Zo weet het lichaam niet meer wanneer de nacht begint.
De tweede oorzaak is het werk, dat tegenwoordig met ons mee naar huis gaat.
Wie om elf uur nog een e-mail van zijn baas leest, ligt om één uur nog wakker.
En dan zijn er de mensen die 's nachts voor ons werken: in ziekenhuizen, in fabrieken en op de weg.
Wij bestellen iets voor morgenochtend. Iemand anders blijft daarvoor wakker.
De derde oorzaak is lawaai, vooral van auto's, treinen en vliegtuigen.
Een van mijn patiënten woont met drie kinderen in een kleine woning naast een drukke weg.
Ze vroeg mij om medicijnen - maar wat ze nodig had, was een beter raam.
Is slaap dan wel alleen onze eigen verantwoordelijkheid?
Ik vind van niet, en ik denk dat de politiek hier meer kan doen dan de dokter.
Een gemeente kan bijvoorbeeld besluiten dat auto's 's nachts niet harder mogen rijden dan 30 km/u.
De regering kan scholen toestaan om later te beginnen, want bij jongeren loopt de klok achter.
Uw zoon van vijftien is niet lui. Voor zijn lichaam is het om zeven uur nog nacht.
Een school in onze regio begint sinds vorig jaar om 9:15, en de leerlingen zijn minder vaak ziek.
Ook Europa speelt een rol, omdat de regels over werk en rust voor alle lidstaten gelden.
Op papier heeft een werknemer recht op elf uur rust per dag, maar dat wordt te weinig gecontroleerd.
Ik zou graag zien dat iedereen in de EU na het werk zijn telefoon mag uitzetten.
En moeten we echt twee keer per jaar de klok verzetten?
De Commissie en het Parlement praten er al jaren over, maar de landen worden het niet eens.
Misschien komt dat doordat de ministers hun belangrijkste besluiten om vier uur 's nachts nemen.
Gelukkig hoeft u niet op een nieuwe wet te wachten. U kunt morgen al beginnen.
Sta elke dag ongeveer op dezelfde tijd op, ook op zaterdag en zondag.
Ga 's ochtends ca. twintig minuten naar buiten, ook als de lucht grijs is.
Drink na de lunch geen koffie meer, en laat uw telefoon 's nachts in de keuken liggen.
Als u toch wakker ligt, sta dan even op en lees iets saais.
Volgens mijn vrouw is mijn eigen boek daar heel geschikt voor.
Wees vooral niet bang voor één slechte nacht, want daar kan het lichaam goed tegen.
Duurt het langer dan een paar weken, praat er dan met uw huisarts over.
Ik kom nog steeds elke dag langs dat veld, maar tegenwoordig op de fiets en goed uitgerust.
Meestal liggen de koeien rustig in het gras, en ze schamen zich er helemaal niet voor.
Het is nu bijna halftien, dus ik zal u niet langer uit uw bed houden.
Bedankt voor uw komst, en slaap lekker!
