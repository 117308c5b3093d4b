### The limits of the search.

solver-too-deep = The search reached its budget. { $n ->
        [0] It could not tell whether there is a solution.
        [one] There is no solution in one move, and it could not tell whether there is a longer one.
       *[other] There is no solution in { $n } moves, and it could not tell whether there is a longer one.
    }
