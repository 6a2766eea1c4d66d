from sacremoses.corpus import NonbreakingPrefixes

from punct_lightning.text.moses_abbreviations import moses_abbreviations


def test_equal_to_what_sacremoses_gives_for_every_language():
    prefixes = NonbreakingPrefixes()
    for language in {*prefixes.available_langs.values(), "xx"}:
        entries = [entry.split() for entry in prefixes.words(language)]
        anywhere, before_numbers = moses_abbreviations(language)
        assert anywhere == {entry[0] for entry in entries if len(entry) == 1}, language
        assert before_numbers == {entry[0] for entry in entries if len(entry) > 1}, language
