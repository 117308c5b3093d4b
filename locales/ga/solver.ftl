### The limits of the search.

solver-too-deep = Shroich an cuardach a theorainn. { $n ->
        [0] Ní fios an bhfuil réiteach ann.
        [one] Níl réiteach ann i mbeart amháin, agus ní fios an bhfuil ceann níos faide ann.
        [two] Níl réiteach ann in dhá bheart, agus ní fios an bhfuil ceann níos faide ann.
        [few] Níl réiteach ann i { $n } bheart, agus ní fios an bhfuil ceann níos faide ann.
        [many] Níl réiteach ann i { $n } mbeart, agus ní fios an bhfuil ceann níos faide ann.
       *[other] Níl réiteach ann i { $n } beart, agus ní fios an bhfuil ceann níos faide ann.
    }
