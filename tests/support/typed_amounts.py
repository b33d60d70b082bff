"""Amounts as people type them, which the page's reader and the terminal's must read alike."""

EPOCH, NONE = "amount_in_doubt", "not_an_amount"
_IN_ANY_LANGUAGE = {
    2500: [
        "25",
        " $ 25 ",
        "25$",
        "25 €",
        "US$25",
        "25 dollars",
        "٢٥",
        "२५",
        "２５",
        "＄２５",
        "\u200f25\u200e",
    ],
    2250: ["22.5", "22,50", "٢٢٫٥٠", "$22.50"],
    100_000: [
        "1k",
        "1 K",
        "1 000",
        "1\u202f000",
        "1'000",
        "١٬٠٠٠",
        "$1,000",
        "1,000.00",
        "1.000,00",
        "1000,-",
    ],
    150_000: ["1.5k", "1,5k"],
    10_000_000: ["1,00,000.00", "100 000"],
    100_000_000: ["1,000,000", "1.000.000"],
    7: ["0.07", "0,07"],
    EPOCH: ["1.500k", "1,500k"],
    NONE: [
        *("", "$", "k", "-5", "−5", "ten", "1e3", "1,0000", "1.000.00", "1,000 000", "2 5", "0.500", "25¢"),
        *("1234.567", "10-20", "5$5", "2½", "1kk", "9" * 13, "9" * 10 + "k"),
    ],
}
# What is typed, the typist's language and decimal sign, and the cents or the key of the refusal.
TYPED_AMOUNTS = [
    *(
        (typed, language, sign, result)
        for result, examples in _IN_ANY_LANGUAGE.items()
        for typed in examples
        for language, sign in (("en-US", "."), ("de-DE", ","))
    ),
    ("1,000", "en-US", ".", 100_000),
    ("1,000", "ar-EG", ".", 100_000),
    ("1.000", "en-US", ".", EPOCH),
    ("$1.000", "en-US", ".", EPOCH),
    ("1.000", "de-DE", ",", 100_000),
    ("1.000", "fr-FR", ",", 100_000),
    ("1,000", "de-DE", ",", EPOCH),
    ("25,00", "de-DE", ",", 2500),
]
