"""Orca loads this at start. It prints Orca's speech, a line at a time, in place of playing it."""

import re

from orca import debug, settings, speech

SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{.*|None|\[.*)?$", re.DOTALL)


def print_speech(_level: int, text: str = "", *_rest: object, **_named: object) -> None:
    spoken = SPOKEN.match(text)
    if spoken:
        print("say", " ".join(spoken[1].split()), flush=True)


debug.println = print_speech
speech.init = lambda: None
speech.stop = lambda: print("stop", flush=True)
settings.enableKeyEcho = False
settings.enableSound = False
settings.sayAllOnLoad = False
