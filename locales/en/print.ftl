### Everything on paper, and the commands that make it. Words between backticks are typed as they stand.

help-text =
    `ficheall text [--json] [-o FILE.html]`
        Gives every sentence in the app. With `-o`, makes a proofreading sheet.
help-diagram =
    `ficheall diagram FEN -o FILE.png|svg [--arrows e2e4,g1f3] [--marks e4] [--crosses e4] [--stars e4]`
    `                 [--flip] [--grey] [--no-coordinates] [--size PIXELS]`
        Draws a position.
output-failed = `{ $path }` was not written. { $why }
output-force = Use `--force` to write over it.

## The proofreading sheet

proofs-title = Ficheall: proofreading sheet
proofs-unchecked = A language model wrote this Irish, and no fluent speaker has read it yet. The doubtful terms come first.
proofs-how = To correct a sentence, open the file named under the heading, find the id that is on the left, and change the text after `=`. Or write the correction on this sheet.
proofs-variants = If a sentence changes with the piece or the number, every version of it is here. `…` stands for text that is filled in.
proofs-doubtful = Doubtful terms
proofs-other-terms = The other terms
proofs-doubt = { $doubt ->
        [one-source] This term is in only one source.
        [no-source] This term is in no source.
       *[sources-differ] The sources disagree on this term.
    }
