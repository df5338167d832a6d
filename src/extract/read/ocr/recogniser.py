"""RapidOCR's recognition model, which reads one run of lettering at a time.

The model is opened straight from RapidOCR's wheel. The library's own pipeline can download models, pads a short
cell to several times its cost, and starts with a detector that passes over lone dashes and leaves boxes loose.
"""

from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import cv2
import numpy as np

from extract.domain.errors import CardledgerError
from extract.domain.geometry import Box
from extract.read.ocr.raster import Pixels, cut

_MODEL = "PP-OCRv6_rec_small.onnx"
_HEIGHT = 48  # pixels of the model's input
_STEP = 8  # pixels of its input for each of its guesses
_WIDEST = 4800
_MARGIN_ABOVE, _MARGIN_BESIDE = 0.22, 0.4  # in heights of the run
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20, 0x3002: 0x2E}


class Character(NamedTuple):
    text: str
    x: float
    """About where its middle is, in the raster's pixels."""
    confidence: float


def recognise(lettering: Pixels, box: Box) -> list[Character]:
    session, alphabet = _model()
    above, beside = round(_MARGIN_ABOVE * box.height), round(_MARGIN_BESIDE * box.height)
    strip = np.pad(cut(lettering, box.grown(1)), ((above, above), (beside, beside)))
    width = min(max(round(_HEIGHT * strip.shape[1] / strip.shape[0] / _STEP), 4) * _STEP, _WIDEST)
    shrinks = strip.shape[0] > _HEIGHT
    resized = cv2.resize(strip, (width, _HEIGHT), interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC)
    black_on_white = 1 - resized.astype(np.float32) * (2 / max(int(resized.max()), 1))
    (odds,) = session.run(None, {"x": np.repeat(black_on_white[None, None], 3, axis=1)})[0]
    guesses = odds.argmax(axis=1).tolist()
    step = strip.shape[1] / len(guesses)
    return [
        Character(alphabet[guess], box.x0 - 1 - beside + (at + 0.5) * step, float(odds[at, guess]))
        for at, guess in enumerate(guesses)
        if guess and (at == 0 or guess != guesses[at - 1])
    ]


@cache
def _model() -> tuple[Any, list[str]]:
    """With its alphabet, in which the first entry means "no new character"."""
    import onnxruntime  # most pictures are turned down before they are read

    path = files("rapidocr") / "models" / _MODEL
    if not path.is_file():
        raise CardledgerError(f"the installed rapidocr lacks its model {_MODEL}: install it again")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    characters = session.get_modelmeta().custom_metadata_map["character"].translate(_HALF_WIDTH).split("\n")
    return session, ["", *filter(None, characters), " "]
