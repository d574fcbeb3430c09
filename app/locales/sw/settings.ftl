settings-title = Mipangilio
settings-appearance = Mwonekano
settings-theme = Mandhari
settings-system = Mfumo
settings-light = Angavu
settings-dark = Giza
settings-clouds-help = Hutuliza anga iliyo nyuma ya menyu.
settings-play = Uchezaji
settings-timer = Saa
settings-timer-help =
    Hupima muda wa kila utatuzi na kuhifadhi rekodi zako. Husimama kichupo kikiwa kimefichwa. Safari
    hazipimwi muda kamwe.
settings-two-taps-help =
    Katika Bonde, mguso wa kwanza huchagua kisanduku tu, ili kuteleza kusigharimu nyota.
settings-heights-help = Namba kwenye kila kisanduku cha ramani.
settings-arrows-help = Mshale popote maji yanapotiririka kwa jirani.

settings-progress = Maendeleo yako
settings-progress-intro =
    Maendeleo huhifadhiwa kwenye kivinjari hiki tu. Yahamishe ili kuweka nakala au kuyapeleka
    kwingine. Kuingiza huongeza kwenye yaliyopo, na hakupotezi chochote.
settings-import = Ingiza Maendeleo
settings-safari = Kwenye Safari, na kwenye iPhone au iPad
settings-safari-deletes =
    Kivinjari cha Safari kinaweza kufuta hifadhi za tovuti baada ya wiki moja bila kutembelewa. Ili
    kulinda zako, chagua Share kisha Add to Home Screen, au zihamishe mara kwa mara.
settings-safari-home-screen =
    Programu iliyo kwenye Skrini ya Mwanzo huanza tupu. Hamisha maendeleo yako hapa kwanza, kisha
    uyaingize huko.
settings-exported = Maendeleo yako yamehamishwa.
settings-imported = Maendeleo yameingizwa: mapya { $added }, yaliyosasishwa { $updated }.
settings-nothing-new = Tayari una kila kitu kilicho kwenye faili hiyo.

settings-refused = { $cause } Hakuna kilichobadilishwa.
settings-file-unreadable = Kivinjari hakikuweza kusoma faili hiyo.
settings-file-too-large = Faili hiyo imezidi kikomo cha MB { $megabytes }.
settings-file-empty = Faili hiyo ni tupu.
settings-file-wrong = Hiyo si faili ya maendeleo ya Wellspring.
settings-file-cut-short = Faili hiyo imekatika.
settings-file-malformed = Faili hiyo si JSON halali kwenye mstari wa { $line }.
settings-file-newer = Faili hiyo inatoka toleo jipya zaidi la Wellspring. Pakia upya ili kusasisha.
settings-no-room = Hifadhi ya kivinjari hiki imezuiwa, au haina nafasi ya faili hiyo.

import-settings = Mipangilio iliyobadilishwa: { $names }.
import-board-view = mwonekano wa mbao
import-handmade = Ubao wa kujitengenezea
import-kept-ours = { $board }: kulikuwa na majaribio mawili yasiyokamilika. Yanapotofautiana, lile la kifaa hiki limebaki.
import-kept-theirs = { $board }: kulikuwa na majaribio mawili yasiyokamilika. Yanapotofautiana, lile la faili limebaki.
import-left-out =
    { $count ->
        [one] Kumbukumbu moja imeharibika au ni mpya mno, na imeachwa
       *[other] Kumbukumbu { $count } zimeharibika au ni mpya mno, na zimeachwa
    }: { $names }.
import-newer =
    { $newer ->
        [one] Kumbukumbu moja inahitaji toleo jipya zaidi la Wellspring, na imehifadhiwa kwa ajili yake.
       *[other] Kumbukumbu { $newer } zinahitaji toleo jipya zaidi la Wellspring, na zimehifadhiwa kwa ajili yake.
    }
import-not-text = Faili hiyo si maandishi halali. Ikiwa ilihifadhiwa na kihariri, ihifadhi tena kama UTF-8.

guest-section = Kwenye kompyuta ya pamoja
guest-help = Mgeni huanza bila chochote, na haoni wala habadilishi maendeleo yaliyopo hapa. Anachofanya hudumu hadi aondoke au afunge kichupo.
guest-play = Cheza kama Mgeni
