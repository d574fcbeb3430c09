menu-name = Wellspring
menu-tagline = Watu milioni 696 hawana huduma ya msingi ya maji safi
menu-visit = Tembelea charitywater.org
menu-today = Leo
menu-pause-clouds = Simamisha Mawingu
menu-suggested = Jaribu hiki

menu-path-pitch = Tandaza njia kutoka kisimani hadi kijijini kabla maji hayajaisha.
menu-start-here = Wewe ni mgeni? Anza na huu.
menu-best-level = Safari yako bora ilifika ngazi { $level }.
menu-run = Safari yako: ngazi { $level }, pointi { $points }
menu-strict-run = Safari kali: ngazi { $level }, pointi { $points }
menu-other-run = Hamia safari yako nyingine: ngazi { $level }, pointi { $points }
menu-start = Anza Mchezo
menu-resume = Endelea
menu-strict = Safari kali: hakuna kurudi nyuma
menu-high-score = Rekodi { $score }
menu-strict-high-score = Rekodi ya safari kali { $score }
menu-new-run-title = Uanze safari mpya?
menu-new-run-text = Safari yako iliyohifadhiwa itaisha. Rekodi yako itabaki.
menu-new-run-agree = Anza Safari Mpya
menu-villages-pitch = Kisima kimoja, vijiji vingi. Chimba kidogo uwezavyo.

menu-basin-pitch = Ona maji yanapokutana na bahari, ugundue chemchemi zilizofichika.
menu-new-to-basin = Mgeni? Anza na masomo manne mafupi.
menu-next-lesson = Linalofuata ni somo { $lesson } kati ya { $lessons }.
menu-lessons-done = Umemaliza masomo.
menu-learn-basin = Jifunze Bonde
menu-play-basin = Cheza Bonde
menu-gauges-pitch = Vipimo huhesabu chemchemi zilizo juu mtoni. Gundua zinapobubujika.

menu-how-to-play = Jinsi ya Kucheza
menu-how-path-start = Anzia kisimani, kona ya juu kushoto.
menu-how-path-lay = Gusa au buruta kisanduku hadi kisanduku, ukizunguka vizuizi.
menu-how-path-submit = Fika kijijini, kisha chagua Wasilisha.
menu-how-basin-gold = Dhahabu huonyesha ufuo unaofikiwa na chemchemi zilizofichika.
menu-how-basin-climb = Panda ardhi kutoka kwenye dhahabu, ukifuata vimo vyake.
menu-how-basin-pour = Gusa kisanduku ili kumimina. Chemchemi hubaki hapo. Zipate zote.
menu-how-gauges-pin = Gusa kipimo ili kutia kivuli eneo lake la maji.
menu-how-gauges-place = Weka chemchemi hadi kila kigezo kitimie. Huhitaji kamwe kubahatisha.
menu-important-rules = Kanuni Muhimu
menu-rule-path-drops = Udongo mkavu hutumia tone moja. Mifereji ni bure.
menu-rule-path-budget = Kila ngazi hukupa maji machache zaidi, hadi matone 6.
menu-rule-path-lives =
    Una maisha 3. Futa Njia na Dokezo hugharimu moja kila kimoja. Kugusa njia yako ili kuifupisha ni
    bure.
menu-rule-basin-flow = Maji hutiririka kwa kila jirani aliye chini, si kwa mwenye kimo sawa.
menu-rule-basin-shore = Chemchemi hulowesha dhahabu yote, na si ufuo mwingine.
menu-rule-basin-stars = Huwezi kushindwa. Makosa na madokezo hugharimu nyota tu.
menu-rule-gauges-count = Kipimo huhesabu mara moja kila chemchemi inayokifikia.
menu-rule-gauges-stars = Kuweka na kuondoa chemchemi ni bure. Madokezo hugharimu nyota tu.
