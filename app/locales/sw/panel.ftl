panel-new-board = Ubao mpya
panel-easy = Rahisi
panel-medium = Wastani
panel-hard = Ngumu
panel-random = Nasibu
panel-all-locked = Kila mpangilio umefungwa, kwa hiyo hakuna cha kubadilisha kwa nasibu.
panel-not-found =
    Hakuna ubao wa kiwango “{ $grade }” uliopatikana kwa vifungo hivi. Fungua mpangilio mmoja
    ujaribu tena.
panel-code = Msimbo wa ubao
panel-printed-code = Msimbo wa ubao:

panel-settings = Mipangilio ya ubao
panel-aging-meaning = Kiasi ambacho mmomonyoko umechonga ardhi
panel-reach-meaning = Chemchemi huelekea nyanda za chini kwa 0, na kileleni kwa 10
panel-lock-size = Funga ukubwa
panel-lock-springs = Funga chemchemi
panel-lock-walls = Funga kuta
panel-lock-aging = Funga mmomonyoko
panel-lock-reach = Funga umbali
panel-lock-seed = Funga mbegu ya ardhi
panel-north = Kaskazini
panel-east = Mashariki
panel-south = Kusini
panel-west = Magharibi
panel-reroll-terrain = Badilisha ardhi kwa nasibu
panel-seed-locked = Mbegu ya ardhi imefungwa. Ifungue ili kubadilisha ardhi.
panel-bad-seed = Mbegu ya ardhi ni namba kamili kuanzia 0 hadi { $most }.

panel-tight =
    Pwani ni fupi kwa chemchemi nyingi hivi, kwa hiyo ubao unaweza kuwa na majibu kadhaa. Jaribu
    { $remedies }.
panel-fewer-springs = chemchemi { $springs } au chache zaidi
panel-larger = ukubwa { $size } au zaidi
panel-fewer-walls = kuta chache zaidi
panel-out-of-reach = Mipangilio hii haitoi ubao, kwa hiyo wa mwisho unabaki. Jaribu ukubwa, idadi ya chemchemi au ardhi nyingine.
