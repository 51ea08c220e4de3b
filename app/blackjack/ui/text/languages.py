"""The languages that the game speaks. Each has a catalogue in resources/."""

# Each in its own words, so that a player can find theirs from any other.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "zh_CN": "简体中文",
}
