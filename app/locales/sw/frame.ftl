frame-more = Zaidi
frame-keys = Vitufe
frame-making = Ardhi inaundwa…
frame-caught-up = Imesasishwa kulingana na kichupo chako kingine.
frame-resumed = Umerudi kwenye ubao ulioanza.
frame-print-again = Ukurasa huu haukuwa tayari. Tafadhali chapisha tena.

frame-time = Muda
frame-untimed = Bila muda
frame-time-and-best = Muda { $time }, bora { $best }.
frame-today = Ubao wa leo
frame-streak = Mfululizo: siku { $days }, bora { $best }.
frame-late = Umetatuliwa kwa kuchelewa, kwa hiyo hauko kwenye mfululizo.
frame-next-daily = Kisha: { $daily } (leo)

frame-keys-intro =
    Hivi hufanya kazi ubao ukiwa umelengwa. Ukitumia kisoma skrini, tumia hali yake ya kulenga au ya
    fomu.
frame-key-arrows = Mishale
frame-key-arrows-do = Sogea
frame-key-home = Home, End
frame-key-home-do = Mwanzo au mwisho wa safu; kwa Ctrl, wa ubao
frame-key-page = Page Up, Page Down
frame-key-page-do = Sogea safu nane
frame-key-enter = Enter, Space
frame-key-shift-arrow = Shift + mshale
frame-key-undo-do = Tendua, rudia; pia kwa Ctrl au Cmd
frame-key-neighbours-do = Soma majirani
frame-key-line-do = Soma safu mlalo au safu wima
frame-key-list-do = Orodha hii
frame-next-board = Ubao Unaofuata
frame-next-lesson = Somo Linalofuata
frame-result = Matokeo
frame-daily-title = { $daily } · { $date }
frame-summary = { $size }×{ $size }, { $grade }
frame-lesson-title = { $puzzle } · Somo { $number } kati ya { $count }
frame-after-answer = baada ya kuona jibu
frame-replay = Marudio
frame-replay-begun = Ubao ni safi ili uchezwe tena. Matokeo yake hayabadiliki.
frame-replayed = Umetatua tena. Matokeo yako ya kwanza yanabaki: { $score }.
frame-no-such-board = Msimbo huo si wa ubao wowote, kwa hiyo huu ni mwingine.
frame-none-like-it = Hakuna ubao mwingine kama huu uliopatikana.
frame-on-its-way = Anza kuangalia. Mchezo unakuja…
