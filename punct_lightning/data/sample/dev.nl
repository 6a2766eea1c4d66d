Wij komen nu bij het verslag over de bescherming van ons drinkwater en onze rivieren.
De rapporteur, mevrouw Imbrecht, krijgt als eerste het woord.
Mijnheer de Voorzitter, ieder van ons heeft vanochtend de kraan opengedraaid zonder erbij na te denken.
Wij vinden schoon water vanzelfsprekend. Dat is het al lang niet meer.
Afgelopen zomer moesten meer dan vierhonderd dorpen hun water met vrachtwagens laten brengen.
De rivieren stonden zo laag dat de schepen wekenlang niet konden varen.
Tegelijk verliezen wij gemiddeld 23,5 procent van ons drinkwater door oude en kapotte leidingen.
Welke bakker zou elke dag een kwart van zijn brood weggooien?
Wij willen dat de lidstaten dit verlies binnen tien jaar met de helft verminderen.
Het tweede deel van mijn verslag gaat over de kwaliteit van het water.
In het grondwater vinden wij steeds meer stoffen die daar niet thuishoren: mest, medicijnen en plastic.
De zuivering wordt elk jaar duurder, en tot nu toe betalen alleen de gezinnen daarvoor.
Wie het water vervuilt, moet voortaan ook de kosten dragen. Ik reken op uw steun.
Dank u, mevrouw Imbrecht, u bent precies binnen uw spreektijd gebleven.
Mijnheer de Voorzitter, ik ben boer, en bij ons in het zuiden heeft het sinds maart niet geregend.
Niemand hoeft mij dus uit te leggen hoe kostbaar water is.
De put die mijn grootvader heeft gegraven, staat dit jaar voor het eerst droog.
In dit verslag komen de boeren helaas alleen als vervuilers voor, en dat vind ik niet eerlijk.
Wij gebruiken vandaag veel minder water en veel minder mest dan twintig jaar geleden.
Wij willen graag meer doen, maar nieuwe techniek kost geld dat kleine bedrijven niet hebben.
Waarom mogen wij het gezuiverde water uit de steden niet op onze velden gebruiken?
Nu stroomt het gewoon de zee in - terwijl een paar kilometer verderop de bomen sterven.
Mijnheer de Voorzitter, in mijn regio hebben wij juist te veel water gehad.
In mei viel er in twee dagen evenveel regen als normaal in drie maanden.
Om 3:15 in de nacht brak de dijk. Een uur later stond de hele stad onder water.
Ik wil hier de vrijwilligers bedanken die uit heel Europa zijn gekomen om ons te helpen. (Applaus)
Droogte en overstromingen hebben veel met elkaar te maken, want onze bodem houdt het water niet meer vast.
Wij hebben de rivieren rechtgetrokken en overal wegen, huizen en parkeerplaatsen gebouwd.
Hogere dijken alleen zijn niet genoeg; wij moeten de natuur weer meer ruimte geven.
Ook moeten de landen langs een rivier elkaar veel sneller waarschuwen als er gevaar dreigt.
Wij kregen alleen een e-mail, en die werd pas de volgende ochtend gelezen!
Dank u voor deze woorden. Nu is de heer Quarnell aan de beurt.
Mijnheer de Voorzitter, voordat ik in dit Parlement kwam, was ik twaalf jaar burgemeester.
Onze gemeente had haar waterbedrijf verkocht, omdat zij dringend geld nodig had.
De nieuwe eigenaar beloofde ons "betere diensten voor minder geld", maar het tegendeel gebeurde.
De prijzen stegen, de leidingen werden niet hersteld en uiteindelijk moesten wij alles terugkopen.
Daarom wil ik dat de gemeenten zelf over hun water kunnen blijven beslissen.
De doelen van de rapporteur zijn juist, maar voor kleine gemeenten is de termijn te kort.
Hoe moet een dorp met achthonderd inwoners dertig kilometer leidingen vervangen?
Zonder hulp en/of meer tijd zal de rekening opnieuw bij de burgers terechtkomen.
Tot besluit van deze ronde spreekt commissaris Belmaro namens de Commissie.
Mijnheer de Voorzitter, geachte leden, uw voorbeelden laten zien dat dit onderwerp alle lidstaten aangaat.
Wij hebben al goede wetten, maar zij worden niet overal goed uitgevoerd.
Vijf regeringen hebben hun plannen nog steeds niet ingediend, hoewel de termijn vorig jaar is verstreken.
Als dat zo blijft, zal de Commissie niet aarzelen om naar de rechter te stappen.
Wij steunen het voorstel om de vervuilers een deel van de zuivering te laten betalen.
Belangrijke medicijnen mogen daardoor echter niet te duur worden voor de patiënten.
Boeren kunnen vanaf volgend jaar gezuiverd water gebruiken, als het aan onze normen voldoet (zie art. 9).
Verder bouwen wij een gemeenschappelijk systeem op dat de inwoners bij hoogwater direct via hun telefoon waarschuwt.
Mijnheer Quarnell, niemand zal een gemeente dwingen om haar waterbedrijf te verkopen. Dat beloof ik u.
Kleine gemeenten kunnen goedkope leningen krijgen, en over een langere termijn wil ik graag praten.
Is dat alles niet te duur?
Die vraag hoor ik vaak, maar de schade van één droge zomer is veel groter.
Mevrouw Imbrecht, u hebt nog twee minuten voor uw laatste opmerkingen.
Mijnheer de Voorzitter, ik heb vandaag veel geleerd, vooral van de collega's uit de getroffen regio's.
Het was nooit mijn bedoeling om de boeren de schuld te geven, en ik zal de tekst aanpassen.
Ik heb nog één klein verzoek: laten wij in dit gebouw voortaan water uit de kraan drinken.
Het is goedkoper dan al die plastic flessen, en het smaakt minstens even goed.
Ik zal uw verzoek doorgeven aan onze diensten, die u schriftelijk zullen antwoorden.
Het debat is hiermee gesloten, en na een korte pauze gaan wij over tot de stemming.
Goedemorgen allemaal, ik heb vandaag iets voor u meegenomen: een brood.
Er is niets mis mee, maar gisteravond lag het achter een winkel bij het afval.
Ik ben kok, en ik wil met u praten over het eten dat niemand opeet.
Weet u hoeveel u vorige week hebt weggegooid?
Wij hebben honderd gezinnen in deze stad gevraagd om het een maand lang te wegen.
Bijna iedereen dacht dat het heel weinig was. Het was gemiddeld 3,2 kilo per week.
Het gaat vooral om brood, groente en fruit, dus om de dingen die weinig kosten.
Maar met elk brood gooien we ook water, energie en het werk van een boer weg.
Tegelijk zitten er in dezelfde stad kinderen in de klas die niet hebben ontbeten.
Hoe heeft het zover kunnen komen?
We willen dat de winkel om 19:55 nog vol ligt, en we kopen alleen wat er mooi uitziet.
Een appel met een vlekje blijft liggen; een kromme wortel komt de winkel niet eens in.
Ik heb daar zelf jarenlang aan meegedaan, toen ik nog een duur restaurant had.
Op een dag kwam mijn grootmoeder eten, en daarna wilde ze de keuken zien.
Ze had als kind honger gehad, maar daar sprak ze nooit over.
Ik liet haar trots mijn nieuwe oven zien. Zij keek alleen naar de afvalbak.
"Daar kan een hele straat van eten", zei ze, en ze trok haar jas uit.
Van de resten die nog op tafel lagen, maakte ze in een uur soep voor twintig mensen.
Mijn eigen koks vonden die lekkerder dan alles wat op de kaart stond!
Een jaar later heb ik het restaurant verkocht, en nu kook ik met wat anderen overhouden.
We maken elke dag vierhonderd maaltijden (op vrijdag nog meer) voor scholen en ouderen in de buurt.
Dat is mooi - maar één keuken lost het probleem niet op.
Wat zou ik doen als ik minister van Landbouw was?
Ik zou ervoor zorgen dat weggeven voor een bedrijf altijd goedkoper is dan weggooien.
Grote winkels zouden elk jaar moeten laten zien hoeveel eten er bij hen verloren gaat.
En elk kind zou op school leren koken, want wie kan koken, is niet bang voor een oude aardappel.
In Brussel zou ik vragen om een duidelijkere datum op de verpakking, in alle EU-landen op dezelfde manier.
Bij verse vis is die datum belangrijk, maar bijv. droge rijst is maanden later nog goed.
Europa geeft bovendien veel geld uit aan de landbouw, en een deel daarvan kan boeren helpen hun hele oogst te verkopen.
De rest moeten we thuis doen. Gelukkig is dat niet moeilijk.
Kijk in uw koelkast voordat u boodschappen doet, en ga nooit met honger naar de winkel.
Kook één avond per week alleen met wat u al in huis hebt.
U bespaart geld, en soms ontdekt u een gerecht dat uw kinderen nooit meer vergeten.
Bij de uitgang staat nu een grote pan soep, gemaakt volgens het recept van mijn grootmoeder.
Neem gerust twee keer, want er mag niets overblijven!
