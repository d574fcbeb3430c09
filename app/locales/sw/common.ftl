common-page-title = { $screen } – Wellspring
common-main-menu = Menyu Kuu
common-undo = Tendua
common-redo = Rudia
common-hint = Dokezo
common-restart = Anza Upya
common-give-up = Salimu Amri
common-print = Chapisha
common-share = Shiriki
common-copied = Imenakiliwa
common-close = Funga
common-cancel = Ghairi
common-dismiss = Ficha
common-daily-path = Njia ya Siku
common-villages = Vijiji
common-daily-villages = Vijiji vya Siku
common-daily-basin = Bonde la Siku
common-undone = Imetenduliwa.
common-redone = Imerudiwa.
common-stars = Nyota { $stars } kati ya 3
common-footer =
    Wellspring ni mchezo huru. Unaunga mkono charity: water, lakini haujatengenezwa wala
    kuidhinishwa na shirika hilo.

common-north = kaskazini
common-east = mashariki
common-south = kusini
common-west = magharibi
common-span = { $from } hadi { $to }
common-more-cells = vingine { $count }
