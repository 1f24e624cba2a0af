import subprocess
import sys
from datetime import datetime

import pytest

from midword.values.typed import resolve

NOW = datetime(2026, 3, 11, 15)  # a Wednesday
CASES = {
    "de": {
        "time": {
            "halb acht": "03-11T19:30",
            "morgen früh um sieben": "03-12T07:00",
            "in einer Viertelstunde": "03-11T15:15",
            "nach sieben Uhr": None,
        },
        "date": {"am Freitag": "03-13", "01.04.2026": "04-01", "in ein paar Tagen": None},
        "duration": {"zweieinhalb Stunden": 9000, "eine Viertelstunde": 900, "paar Minuten": None},
        "number": {"fünfzig Prozent": 50, "minus fünf Grad": -5},
        "ordinal": {"der dritte": 3},
    },
    "fr": {
        "time": {
            "huit heures moins le quart": "03-11T19:45",
            "demain à midi": "03-12T12:00",
            "ce soir à huit heures": "03-11T20:00",
        },
        "date": {"le trois mai": "05-03", "après-demain": "03-13"},
        "duration": {"une heure et demie": 5400, "vingt et une minutes": 1260},
        "number": {"vingt et un degrés": 21, "cinquante pour cent": 50},
        "ordinal": {"première": 1, "le second": 2},
    },
    "es": {
        "time": {"mañana a las siete de la mañana": "03-12T07:00", "en media hora": "03-11T15:30"},
        "date": {"pasado mañana": "03-13", "el próximo viernes": "03-20"},
        "duration": {"una hora y media": 5400, "treinta segundos": 30, "unos minutos": None},
        "number": {"veintiún grados": 21, "cincuenta por ciento": 50},
        "ordinal": {"tercero": 3, "segunda": 2, "segundo": 2},
    },
    "it": {
        "time": {"stasera alle otto": "03-11T20:00", "alle otto meno un quarto": "03-11T19:45"},
        "date": {"dopodomani": "03-13"},
        "duration": {"un quarto d'ora": 900, "due ore e dieci minuti": 7800},
        "number": {"venti per cento": 20},
        "ordinal": {"terzo": 3},
    },
    "pt-BR": {
        "time": {"amanhã às sete e meia": "03-12T07:30", "dez para as dez": "03-11T21:50"},
        "date": {"sexta-feira": "03-13", "hoje à noite": "03-11"},
        "duration": {"uma hora e meia": 5400},
        "number": {"vinte graus": 20},
        "ordinal": {"o terceiro": 3},
    },
    "nl": {
        "time": {"tien over half acht": "03-11T19:40", "morgenochtend om zeven uur": "03-12T07:00"},
        "date": {"overmorgen": "03-13"},
        "duration": {"een kwartier": 900, "anderhalf uur": 5400},
        "number": {"vijftig procent": 50},
        "ordinal": {"de derde": 3},
    },
}


@pytest.mark.parametrize("language", CASES)
def test_values_in_six_languages(language):
    def read(kind, said):
        value = resolve(kind, said, language, NOW).value
        return value[5:16] if isinstance(value, str) else value

    cases = CASES[language]
    assert {kind: {said: read(kind, said) for said in cases[kind]} for kind in cases} == cases


def test_english_imports_no_library_for_other_languages():
    program = (
        "import sys, datetime; from midword.values.typed import resolve;"
        "assert resolve('time', 'at 7.30', 'en-GB', datetime.datetime.now()).value;"
        "assert not {'babel', 'ms_recognizers_date_time'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
