link-fresh-board-instead = { $cause } Huu ni ubao mpya badala yake.
link-menu-instead = { $cause } Hii ni menyu kuu badala yake.
link-day-not-begun = Mbao za { $date } bado hazijatoka.
link-no-code = Msimbo wa ubao haupo.
link-no-code-in-link = Kiungo hicho hakina msimbo wa ubao.
link-code-too-long = Huo ni mrefu mno kuwa msimbo wa ubao.
link-too-long = Kiungo hicho ni kirefu mno kuwa chetu.
link-level = Ngazi iliyo kwenye kiungo hicho imekatika au imeandikwa vibaya.
link-level-number = Kiungo hicho kinaomba ngazi ambayo haipo.
link-level-version = Ngazi hiyo inatoka toleo jipya zaidi la Wellspring, au imeandikwa vibaya.
link-date = Tarehe iliyo kwenye kiungo hicho si tarehe halisi, kama 2027-01-31.
link-lesson = Kiungo hicho kinaomba somo ambalo halipo.
link-screen = Kiungo hicho kinaomba skrini ambayo haipo.
link-month = Mwezi ulio kwenye kiungo hicho si mwezi halisi, kama 2027-01.
link-page = Kiungo hicho kinaomba ukurasa ambao haupo.

link-code-other-kind = Msimbo huu ni wa fumbo jingine, au herufi yake ya kwanza imeandikwa vibaya.
link-code-cut-short = Msimbo huu umekatika.
link-code-overlong = Msimbo huu ni mrefu mno.
link-code-changed = Msimbo huu haupiti ukaguzi: umeandikwa vibaya, umebadilishwa au umekatika.
link-code-impossible = Msimbo huu unaeleza ubao usioweza kuwepo.
link-code-length = Msimbo wa ubao una vibambo 9, na huu una { $length }.
link-code-space = Msimbo wa ubao una A hadi Z, a hadi z, tarakimu, - na _ tu, na huu una nafasi.
link-code-character =
    Msimbo wa ubao una A hadi Z, a hadi z, tarakimu, - na _ tu, na huu una { $character }.
link-quoted = “{ $text }”
link-code-version =
    Msimbo huu ni wa toleo lisilojulikana ({ $version }). Umeandikwa vibaya, au unatoka toleo jipya
    zaidi la Wellspring.
link-code-settings =
    Msimbo huu una thamani iliyo nje ya mipaka, kwa hiyo huenda umeandikwa vibaya. { $cause }
link-out-of-range = { $axis }: thamani lazima iwe kuanzia { $low } hadi { $high }, si { $value }.
link-no-ocean = Angalau upande mmoja lazima uwe bahari kuu, kwa hiyo haiwezekani kuwa na kuta nne.
link-unknown-wall = Ukuta lazima uwe N, E, S au W.
link-axis-size = Ukubwa
link-axis-springs = Chemchemi
link-axis-walls = Kuta
link-axis-aging = Mmomonyoko
link-axis-reach = Umbali
link-axis-seed = Mbegu ya ardhi
