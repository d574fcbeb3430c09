atlas-title = Atlasi
atlas-after-lessons = Endelea na Atlasi
atlas-intro =
    Visiwa kumi na viwili halisi vinafundisha Vipimo, wazo moja baada ya jingine. Vicheze kwa
    mpangilio wowote.
atlas-progress = Mbao zilizotatuliwa: { $solved } kati ya { $boards }
atlas-start = Anzia { $island }
atlas-continue = Unaofuata: { $board }
atlas-complete = Kila kisiwa kina mito yake.
atlas-board-title = { $island } · { $place } kati ya { $places }
atlas-board-unsolved = { $island }, ubao { $place }
atlas-board-suggested = { $island }, ubao { $place }, unapendekezwa
atlas-board-solved = { $island }, ubao { $place }, nyota { $stars } kati ya 3
atlas-scale = km { $kilometres }
atlas-map = Ramani ya { $island }, upana wa km { $kilometres }
atlas-map-watered = Ramani ya { $island }, upana wa km { $kilometres }, pamoja na mito uliyopata
atlas-all-islands = Visiwa Vyote
atlas-next-island = Nenda { $island }
atlas-truth =
    Vimo ni halisi, lakini chemchemi zimebuniwa. Mito halisi kwa kawaida huungana pale hii
    inapogawanyika.
atlas-credit =
    Vimo vimetoka ETOPO5, NOAA National Geophysical Data Center, kwa wastani wa kila kisanduku.
atlas-no-such-board = Kiungo hicho kinaomba ubao wa Atlasi ambao haupo.

atlas-hawaii = Hawaii
atlas-hawaii-idea = Pwani
atlas-hawaii-1 =
    Mishale huonyesha ardhi ya chini, na maji huifuata yote. Gusa uweke chemchemi inayolowesha ufuo
    wote wa dhahabu pekee.
atlas-hawaii-moral =
    Kujaribu ni bure: chagua chemchemi tena ili kuiondoa. Madokezo na kusalimu amri tu ndivyo
    hugharimu nyota.
atlas-hawaii-2 =
    Sasa kuna chemchemi mbili, zote bara. Chagua kisanduku cha dhahabu uone eneo lake la maji:
    chemchemi iko humo.
atlas-hawaii-3 =
    Bonyeza Kata Pakavu. Kisanduku bila mkato wala chemchemi kiko wazi. Tafuta dhahabu yenye kimoja
    tu wazi.
atlas-sri-lanka = Sri Lanka
atlas-sri-lanka-idea = Vipimo
atlas-sri-lanka-1 =
    Dhahabu husema tu kwamba maji yanafika. Kipimo, namba yenye fremu, huhesabu chemchemi
    zinazokifikia. Kiguse uone eneo lake.
atlas-sri-lanka-moral = Kipimo huhesabu kila chemchemi mara moja, hata matawi yake mengi yakifika.
atlas-sri-lanka-2 =
    Kipimo kikitimia, eneo lake lililobaki ni tupu. Kichague ili kulitia kivuli, kisha tena ili
    kulikata.
atlas-sri-lanka-3 =
    Dhahabu inahitaji angalau chemchemi moja, na kipimo namba yake kamili. Tafuta kigezo
    kinachohitaji visanduku vyake vyote wazi.
atlas-madagascar = Madagaska
atlas-madagascar-idea = Kipimo cha 0
atlas-madagascar-1 =
    0 nayo ni hesabu: hakuna chemchemi inayoifikia. Kata Pakavu hukata eneo lake pia.
atlas-madagascar-moral = Kujua pasipo na chemchemi ni nusu ya kuzipata.
atlas-madagascar-2 =
    Ili ukate visanduku mwenyewe, chagua Kata, kisha gusa au buruta. Chagua Chemchemi ili urudi
    kuweka.
atlas-madagascar-3 =
    Huhitaji kamwe kubahatisha. Ukikwama, Dokezo huanzia ulipo, na kwanza husema tu pa kuangalia.
atlas-sicily = Sisilia
atlas-sicily-idea = Chemchemi ndani ya mto
atlas-sicily-1 =
    Chemchemi inaweza kuwa ndani ya mto wa nyingine. Hailoweshi ufuo mpya, kwa hiyo pwani haiwezi
    kuifichua.
atlas-sicily-moral =
    Ardhi iliyolowa bado iko wazi. Pwani haiwezi kuhesabu chemchemi, ila kipimo kinaweza.
atlas-sicily-2 =
    Dhahabu yote inaweza kulowa huku kipimo bado kimepungukiwa. Angalia chini ya mto pia, si juu tu.
atlas-sicily-3 =
    Mito mitatu yaweza kuingiliana. Kata eneo la kila kipimo kikitimia, uone vingine vina nini.
atlas-sardinia = Sardinia
atlas-sardinia-idea = Kigezo ndani ya kigezo
atlas-sardinia-1 =
    Chagua vipimo viwili. Visanduku wazi vya 1 vikiwa vyote ndani ya 1 nyingine, chemchemi ni
    moja. Kata vilivyobaki.
atlas-sardinia-moral =
    Kigezo cha ndani kikichukua vyote ambavyo cha nje kinahitaji, visanduku vya nje ni vitupu.
atlas-sardinia-2 =
    Dhahabu inahitaji chemchemi, kwa hiyo inaweza kuwa kigezo cha ndani. Linganisha visanduku wazi
    tu, si vilivyokatwa.
atlas-sardinia-3 =
    Hatua moja hufungua inayofuata. Hadi vigezo vitatu hubaki vimeangazwa, na Futa Kivuli huanza upya.
atlas-hokkaido = Hokkaido
atlas-hokkaido-idea = Kutoa
atlas-hokkaido-1 =
    1 ikiwa ndani ya 2, toa. Chemchemi ngapi zinabaki kwa visanduku wazi vilivyo nje yake?
atlas-hokkaido-moral =
    Visanduku vya nje vikiwa sawa kwa idadi na chemchemi zilizobaki, kila kimoja kina moja.
atlas-hokkaido-2 =
    Fuata kile ambacho kipimo bado kinahitaji, si namba yake. Kikiwa na chemchemi moja juu, 3 ni
    kama 2.
atlas-hokkaido-3 =
    Mara visanduku vya nje huwa vitupu, mara hujaa. Chagua Labda ili kutia alama unavyovifikiria.
atlas-iceland = Aisilandi
atlas-iceland-idea = Jumla
atlas-iceland-1 =
    Idadi ya chemchemi ni kigezo cha kisiwa kizima. Kigezo kimoja kikihitaji zote zilizobaki, haziko
    kwingine.
atlas-iceland-moral =
    Jumla ni kipimo ambacho eneo lake ni kila mahali, kwa hiyo kila kigezo kingine kiko ndani yake.
atlas-iceland-2 =
    Toa kwenye jumla pia. Chemchemi ambazo kipimo hakiwezi kuchukua lazima ziwe nje ya eneo lake.
atlas-iceland-3 = Kila chemchemi unayopata hubadilisha kilichobaki. Rudi kwenye jumla mara kwa mara.
atlas-ireland = Ayalandi
atlas-ireland-idea = Mwingiliano
atlas-ireland-1 =
    2 na 1 zinashiriki baadhi tu ya visanduku wazi. Humo chemchemi haizidi moja, basi nyingine ya 2
    iko wapi?
atlas-ireland-moral =
    2 ililazimika kuchukua chemchemi ya 1 pia, kwa hiyo eneo lililobaki la 1 lilikuwa tupu.
atlas-ireland-2 =
    Ukikwama, chagua vipimo viwili vinavyoingiliana. Kinachohitaji zaidi kinaweza kutimia bila
    kushiriki?
atlas-ireland-3 =
    Mwingiliano huamua pande zote: visanduku vya kipimo kimoja pekee hujaa, na vya kingine huwa
    vitupu.
atlas-borneo = Borneo
atlas-borneo-idea = Kujumlisha
atlas-borneo-1 =
    Vigezo visivyoshiriki kisanduku wazi vinahitaji chemchemi tofauti. Jumlisha. Kuna inayobaki kwa
    ardhi nyingine?
atlas-borneo-moral =
    Vigezo tofauti vinaweza kumaliza kigezo kikubwa kwa pamoja, kama kigezo kimoja cha ndani.
atlas-borneo-2 =
    Huenda vigezo vitatu vikahitajika kumaliza jumla. Vichague, uhakikishe havishiriki kisanduku
    wazi.
atlas-borneo-3 =
    Kipimo kikubwa kinaweza kumalizwa kama jumla. Jaribu hatua rahisi kwanza, kisha jumlisha
    zikiisha.
atlas-viti-levu = Viti Levu
atlas-viti-levu-idea = Ukungu
atlas-viti-levu-1 =
    Ukungu umeficha pwani, kwa hiyo ufuo wowote waweza kulowa au kuwa mkavu. Vimebaki vipimo na
    jumla tu.
atlas-viti-levu-moral = Ukungu huondoa vigezo, lakini haubadilishi njia yoyote ya kufikiri.
atlas-viti-levu-2 =
    Bila ufuo mkavu, mikato mingi hutokana na vigezo vya ndani. Anza na vipimo vinavyokaribiana.
atlas-viti-levu-3 =
    Kipimo kilicho chini ya kingine mtoni huhesabu chemchemi zake zote pia. Fuata maji, kisha toa.
atlas-tasmania = Tasmania
atlas-tasmania-idea = Mbao ngumu
atlas-tasmania-1 =
    Huu ni ubao mgumu, bila jipya: kwanza kigezo kimoja kimoja, kisha vya ndani, kisha miingiliano
    na jumla.
atlas-tasmania-moral =
    Baada ya kila hatua ngumu, tafuta tena zilizo rahisi. Mkato mmoja mara nyingi huanzisha mingine.
atlas-tasmania-2 =
    Anza na vigezo vyenye visanduku wazi vichache zaidi. Ndivyo vinavyosema mengi kuhusu jirani
    zake.
atlas-tasmania-3 =
    Chemchemi inayotimiza vigezo vingi bado yaweza kuwa kosa. Iweke tu ukiweza kusema kwa nini.
atlas-hainan = Hainan
atlas-hainan-idea = Mbao ngumu kwenye ukungu
atlas-hainan-1 =
    Mgumu na wenye ukungu, kama Vipimo vya Siku wikendi. Mara nyingi jumla ndiyo pa kuanzia.
atlas-hainan-moral = Ukiweza kutatua huo, unaweza kutatua Vipimo vya Siku vyovyote.
atlas-hainan-2 =
    Hesabu kile kila kipimo bado kinahitaji, kisha tafuta viwili vinavyotofautiana kwa moja.
atlas-hainan-3 = Ubao wa mwisho unahitaji yote ambayo visiwa vimefundisha. Usiwe na haraka.
atlas-farewell =
    Hicho kilikuwa kisiwa cha mwisho. Vipimo vya Siku vina ubao mpya kila siku: rahisi Jumatatu, na
    mgumu kuanzia Ijumaa.
