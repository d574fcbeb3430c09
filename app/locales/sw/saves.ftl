saves-improved-late = Umeboreshwa kwa kuchelewa. Siku inabaki na { $score }.
saves-late-score = Umeboreshwa kwa kuchelewa: { $score }
saves-export = Hamisha Maendeleo
saves-export-failed = Kivinjari hiki kimekataa kuhifadhi faili.
saves-backup-offer = Kivinjari cha Safari hufuta maendeleo ya tovuti baada ya wiki moja bila kutembelewa. Linda mfululizo wako kwenye faili.
saves-share-file = Hifadhi Faili ya Maendeleo

guest-on = Unacheza kama mgeni
guest-leave = Ondoka
guest-leave-title = Uache kucheza kama mgeni?
guest-leave-text = Yote uliyofanya kama mgeni yatafutwa. Ili kuyatunza, yahamishe kwanza kutoka Mipangilio.
guest-leave-agree = Futa na Uondoke
