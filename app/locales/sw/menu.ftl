menu-name = Wellspring

static-menu-tagline = Watu milioni 696 hawana huduma ya msingi ya maji safi
static-menu-visit = Tembelea charitywater.org
static-menu-what = Mafumbo manne ya maji, mapya kila siku.
static-menu-today = Leo
menu-pause-clouds = Simamisha Mawingu
static-menu-start = Anza Mchezo
static-menu-resume = Endelea
static-menu-strict = Safari kali: hakuna kurudi nyuma
static-menu-learn = Jifunze
static-menu-resume-board = Endelea
static-menu-run = Safari ya Njia ya Maji
static-menu-code = Msimbo au kiungo
static-menu-code-help = Wa ubao, kijitabu au seti yoyote.
static-menu-open = Fungua
static-menu-how-to-play = Jinsi ya Kucheza
static-menu-important-rules = Kanuni Muhimu
static-menu-learn-puzzle = Jifunze { $puzzle }
static-menu-resume-puzzle = Endelea na { $puzzle }

static-menu-puzzle =
    { $kind ->
        [path] { path-name }
        [villages] { common-villages }
        [basin] { basin-title }
       *[gauges] { gauges-title }
    }
static-menu-daily =
    { $kind ->
        [path] { common-daily-path }
        [villages] { common-daily-villages }
        [basin] { common-daily-basin }
       *[gauges] { gauges-daily }
    }
static-menu-pitch =
    { $kind ->
        [path] Tandaza njia kutoka kisimani hadi kijijini kabla maji hayajaisha.
        [villages] Kisima kimoja, vijiji vingi. Chimba kidogo uwezavyo.
        [basin] Ona maji yanapokutana na bahari, ugundue chemchemi zilizofichika.
       *[gauges] Vipimo huhesabu chemchemi zilizo juu mtoni. Gundua zinapobubujika.
    }
static-menu-how =
    { $kind ->
        [path]
            Anzia kisimani, kona ya juu kushoto. Gusa au buruta kisanduku hadi kisanduku, ukizunguka
            vizuizi. Fika kijijini, kisha chagua Wasilisha.
        [villages]
            Gusa kisanduku ili kukichimba, na tena ili kukifukia. Unganisha kila kijiji na kisima.
            Vinaweza kushiriki mtaro.
        [basin]
            Dhahabu huonyesha ufuo unaofikiwa na chemchemi zilizofichika. Panda ardhi kutoka kwenye
            dhahabu, ukifuata vimo vyake. Gusa kisanduku ili kumimina. Chemchemi hubaki hapo. Zipate
            zote.
       *[gauges]
            Kipimo huhesabu chemchemi zilizo juu mtoni. Kiguse uone eneo lake la maji. Weka
            chemchemi hadi kila kigezo kitimie. Huhitaji kamwe kubahatisha.
    }
static-menu-rules =
    { $kind ->
        [path]
            Udongo mkavu hutumia tone moja. Mifereji ni bure. Kila ngazi hukupa maji machache zaidi,
            hadi matone 6. Una maisha 3. Futa Njia na Dokezo hugharimu moja kila kimoja. Kugusa njia
            yako ili kuifupisha ni bure.
        [villages]
            Udongo hutumia tone moja, na mwamba mawili. Mifereji na vijiji hupitisha maji bure.
            Lengo ni matone machache zaidi yanayotosha, na hukupa nyota tatu.
        [basin]
            Maji hutiririka kwa kila jirani aliye chini, si kwa mwenye kimo sawa. Chemchemi
            hulowesha dhahabu yote, na si ufuo mwingine. Huwezi kushindwa. Makosa na madokezo
            hugharimu nyota tu.
       *[gauges]
            Kipimo huhesabu mara moja kila chemchemi inayokifikia. Kuweka na kuondoa chemchemi ni
            bure. Madokezo hugharimu nyota tu.
    }

menu-why-new = Wewe ni mgeni?
menu-first-lesson = Anza na somo la Vijiji
menu-why-learning = Endelea kujifunza
menu-why-run = Safari yako inakusubiri
menu-why-begun = Maliza ulichoanza
menu-why-streak = Endeleza mfululizo wako
menu-why-daily = Jaribu ubao wa leo
menu-why-untried = Jaribu fumbo jingine
menu-lesson = { $puzzle }, somo { $number }
menu-atlas = { $puzzle }, kwenye Atlasi

menu-next-boards = Mbao mpya baada ya saa { $hours } dak { $minutes }
menu-see-day = Huo ulikuwa wa mwisho leo. Tazama siku yako

menu-no-run = Njia ya Maji: safari ya maisha 3.
menu-best-level = Safari yako bora ilifika ngazi { $level }.
menu-run = Safari yako: ngazi { $level }, pointi { $points }
menu-strict-run = Safari kali: ngazi { $level }, pointi { $points }
menu-other-run = Hamia safari yako nyingine: ngazi { $level }, pointi { $points }
menu-high-score = Rekodi { $score }
menu-strict-high-score = Rekodi ya safari kali { $score }
menu-new-run-title = Uanze safari mpya?
menu-new-run-text = Safari yako iliyohifadhiwa itaisha. Rekodi yako itabaki.
menu-new-run-agree = Anza Safari Mpya
