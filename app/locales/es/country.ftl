country-ethiopia = Etiopía
country-ethiopia-fact =
    En 2000, solo el { $then } % de la población de Etiopía tenía al menos acceso básico al agua
    potable. En 2024 lo tenía el { $now } %.
country-uganda = Uganda
country-uganda-fact =
    Uganda más que duplicó la proporción de su población con acceso básico al agua potable, del
    { $then } % en 2000 al { $now } % en 2024.
country-rwanda = Ruanda
country-rwanda-fact =
    El acceso básico al agua potable llegó al { $now } % de los ruandeses en 2024. En 2000 llegaba
    al { $then } %.
country-malawi = Malaui
country-malawi-fact =
    Casi tres de cada cuatro malauíes, el { $now } %, tenían acceso básico al agua potable en 2024,
    frente al { $then } % en 2000.
country-mali = Malí
country-mali-fact =
    Cerca de la mitad de la población de Malí, el { $then } %, tenía acceso básico al agua potable
    en 2000. En 2024 era el { $now } %.
country-niger = Níger
country-niger-fact =
    Níger ha pasado de la mitad: el { $now } % de su población tenía acceso básico al agua potable
    en 2024, frente al { $then } % en 2000.
country-mozambique = Mozambique
country-mozambique-fact =
    En Mozambique, el acceso básico al agua potable subió del { $then } % de la población en 2000 al
    { $now } % en 2024.
country-kenya = Kenia
country-kenya-fact =
    Unos dos de cada tres kenianos, el { $now } %, usaban servicios básicos de agua potable en 2024.
    En 2000 lo hacía el { $then } %.
country-cambodia = Camboya
country-cambodia-fact =
    Entre 2000 y 2024, la proporción de camboyanos con acceso básico al agua potable creció del
    { $then } % al { $now } %.
country-nepal = Nepal
country-nepal-fact =
    Nepal está cerrando la brecha: el { $now } % de su población tenía acceso básico al agua potable
    en 2024, frente al { $then } % en 2000.

country-percent = { $percent } %
country-credit = Fuente: Programa Conjunto de Monitoreo OMS/UNICEF, a través del Banco Mundial
country-donate = Dona en charitywater.org

country-lion = león
country-elephant = elefante
country-teff = tef
country-gorilla = gorila
country-bananas = plátanos
country-tree = árbol
country-volcano = volcán
country-monkey = mono
country-tea-bush = planta de té
country-hippo = hipopótamo
country-maize = maíz
country-crocodile = cocodrilo
country-camel = camello
country-palm = palmera
country-goat = cabra
country-giraffe = jirafa
country-scorpion = escorpión
country-flamingo = flamenco
country-buffalo = búfalo
country-zebra = cebra
country-rhino = rinoceronte
country-leopard = leopardo
country-temple = templo
country-bamboo = bambú
country-snake = serpiente
country-peak = pico
country-yak = yak
country-pine = pino
