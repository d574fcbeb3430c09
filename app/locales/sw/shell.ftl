shell-copied = Imenakiliwa. Ibandike popote.
shell-copy-this = Nakili hiki ili kushiriki
shell-text-to-copy = Maandishi ya kushiriki

shell-language = Lugha
shell-language-help =
    Tafsiri zimefanywa na modeli ya akili bandia, na hakuna mzungumzaji aliyezikagua.
shell-language-failed =
    Maneno ya { $language } hayakuweza kupakiwa. Kagua muunganisho wako, kisha uichague tena.

shell-cannot-save =
    Wellspring haiwezi kuhifadhi, kwa sababu hifadhi ya kivinjari hiki imezuiwa au imejaa. Unaweza
    kuendelea kucheza, na kuhamisha maendeleo yako kabla ya kuondoka.
shell-newer-save =
    Baadhi ya maendeleo yalihifadhiwa na toleo jipya zaidi la Wellspring na hayajaguswa. Pakia upya
    ili kusasisha.
shell-damaged-save =
    { $subject ->
        [run] Hifadhi ya safari yako ya Njia ya Maji iliharibika na imewekwa kando.
        [scores] Hifadhi ya pointi za Njia ya Maji iliharibika na imewekwa kando.
        [path] Hifadhi ya ubao wa Njia ya Maji iliharibika na imewekwa kando.
        [basin] Hifadhi ya ubao wa Bonde iliharibika na imewekwa kando.
        [daily] Hifadhi ya matokeo ya siku iliharibika na imewekwa kando.
        [settings] Hifadhi ya mipangilio yako iliharibika na imewekwa kando.
        [history] Hifadhi ya baadhi ya mbao za zamani iliharibika na imewekwa kando.
        [draft] Hifadhi ya rasimu iliharibika na imewekwa kando.
       *[board] Hifadhi ya ubao iliharibika na imewekwa kando.
    } Maendeleo yako mengine yako salama.
