"""The network, in two parts. One finds the characters along a line; the other, far larger, runs once for each."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from multiscript.alphabet import CLASSES, JAMO_COUNTS
from multiscript.lines import HEIGHT
from network import Layer

# These match src/picture/multiscript/network.rs.
STRIDE = 4
CENTRES_PER_STEP = 2
PATCH_STEPS = 9

STROKES = 64
CONTEXT = 96
HIDDEN = 384
# Each of some 8,000 classes has this many weights, which make up half of the file.
EMBEDDING = 128
# The classes, the three parts of a Korean syllable, and whether a space comes before.
OUTPUTS = (len(CLASSES), *JAMO_COUNTS, 1)


def pointwise(inputs: int, outputs: int) -> Layer:
    return Layer(inputs, outputs, (1, 1), (1, 1), (0, 0))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.strokes = nn.Sequential(
            Layer(1, 24, (4, 4), (2, 2), (1, 1)),
            Layer(24, STROKES, (4, 4), (2, 2), (1, 1)),
            Layer(STROKES, STROKES, (3, 3), (1, 1), (1, 1)),
        )
        self.context = nn.Sequential(
            Layer(STROKES, CONTEXT, (HEIGHT // 4, 1), (1, 1), (0, 0)),
            *(Layer(CONTEXT, CONTEXT, (1, 3), (1, 1), (0, reach), reach) for reach in (1, 2, 4, 7)),
        )
        self.centres = nn.Conv2d(CONTEXT, CENTRES_PER_STEP, 1)
        self.shape = nn.Sequential(
            Layer(STROKES, 128, (3, 3), (2, 2), (1, 0)),
            Layer(128, 128, (3, 3), (1, 1), (1, 1)),
            Layer(128, HIDDEN, (4, 4), (1, 1), (0, 0)),
        )
        self.neighbours = pointwise(CONTEXT, HIDDEN)
        self.mix = pointwise(HIDDEN, HIDDEN)
        self.embedding = nn.Linear(HIDDEN, EMBEDDING)
        self.classes = nn.Linear(EMBEDDING, OUTPUTS[0])
        self.parts = nn.Linear(HIDDEN, sum(OUTPUTS[1:]))

    def forward(self, ink: Tensor, steps: Tensor) -> tuple[Tensor, list[Tensor]]:
        """Scores for a character's centre along the line, and the outputs for a character at each of these steps."""
        strokes = self.strokes(ink)
        context = self.context(strokes)
        centres = self.centres(context).permute(0, 2, 3, 1).flatten()
        around = steps[:, None] + torch.arange(PATCH_STEPS) - PATCH_STEPS // 2
        by_step = strokes[0].permute(2, 1, 0).flatten(1)
        patches = functional.embedding(around.clamp(0, len(by_step) - 1), by_step).unflatten(2, (-1, STROKES))
        patches = patches.permute(0, 3, 2, 1).contiguous(memory_format=torch.channels_last)
        beside = functional.embedding(steps, context[0, :, 0].T)[:, :, None, None]
        hidden = self.mix(self.shape(patches) + self.neighbours(beside)).flatten(1)
        parts = self.parts(hidden).split(OUTPUTS[1:], 1)
        return centres, [self.classes(self.embedding(hidden)), *parts]
