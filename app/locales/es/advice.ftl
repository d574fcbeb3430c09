villages-hint-spare-by-well = Pista: has cavado de más cerca del pozo.
villages-hint-spare-by-village = Pista: has cavado de más cerca de la aldea { $cell }.
villages-hint-spare-cost =
    Esa zanja cuesta { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    }, y podría no costar nada.
villages-hint-fill = Rellena { $cells }: ninguna aldea necesita esa zanja.
villages-hint-costly =
    { $count ->
        [one] Pista: tu ruta a la aldea { $cells } cuesta demasiado.
       *[other] Pista: tu ruta a las aldeas { $cells } cuesta demasiado.
    }
villages-hint-costly-cost =
    Cavar { $cells } cuesta { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    }{ $unfinished ->
        [0] {"."}
       *[other] , y terminar por ahí lleva { $unfinished } más.
    } Otra ruta lleva solo { $could }.
villages-hint-instead = Esa ruta prescinde de { $cells }.
villages-hint-on-course =
    { $count ->
        [one] Pista: aún no has malgastado ninguna gota. Piensa ahora en la aldea { $cells }.
       *[other] Pista: aún no has malgastado ninguna gota. Piensa en las aldeas { $cells } juntas.
    }
villages-hint-share =
    Por rutas separadas necesitan { $apart ->
        [one] { $apart } gota
       *[other] { $apart } gotas
    } más. Con una zanja común, solo { $could }.
villages-hint-detour =
    La ruta más corta lleva { $apart ->
        [one] { $apart } gota
       *[other] { $apart } gotas
    } más, pero una de { $could } conduce al par.
villages-hint-direct =
    Llevar el agua hasta allí cuesta { $could ->
        [one] { $could } gota
       *[other] { $could } gotas
    } más.
villages-hint-fork = Cava { $cell }: el agua puede bifurcarse ahí y llegar a { $cells }.
villages-hint-shared = Cava { $cell }: una sola zanja ahí sirve a { $cells }.
villages-hint-canal = Cava { $cell }: conecta con un canal, que es gratis de camino a { $village }.
villages-hint-onward = Cava { $cell }: la aldea { $from } puede pasar su agua a { $village }.
villages-hint-way = Cava { $cell }: por ahí pasa una de las mejores rutas a { $village }.

villages-keep = Guardar este intento
villages-return =
    Volver al intento guardado ({ $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    })
villages-kept =
    Este intento de { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    } queda guardado. Prueba otro y recupéralo en Más.
villages-returned = De vuelta en el intento guardado.
villages-nothing-kept = No hay otro intento guardado.
villages-key-keep = Guardar este intento; volver a él
