grid-overview = Ona Yote
grid-zoom-in = Chagua pa kukuza.
grid-pan-by-drag = Buruta kusogeza ubao.
grid-pan-by-fingers = Sogeza kwa vidole viwili.
grid-pan-by-scroll = Biringiza kusogeza ubao.

grid-edge = ukingo
grid-neighbours =
    Kaskazini: { $north }. Mashariki: { $east }. Kusini: { $south }. Magharibi: { $west }.
grid-run = { $cells }, { $what }.
