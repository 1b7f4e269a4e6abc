"""Trains the network that reads a line of a screenshot, on invented lines only. Run it with `make train`."""

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from alphabet import PICTURE_FOLDER
from lines import HEIGHT, STRIDE, Line, invent
from network import Network, export

SEED = 1
STEPS = 28_000
# A step's lines are laid end to end in a strip this wide, so that no time goes on padding.
STRIP_WIDTH = 6144
LEARNING_RATE = 0.004
WARM_UP_STEPS = 100
REPORT_EVERY = 1000


def fill_strip(random: Random, fonts: Path) -> tuple[Tensor, list[Line]]:
    strip = np.zeros((1, 1, HEIGHT, STRIP_WIDTH), np.float32)
    lines: list[Line] = []
    x = 0
    while x + (line := invent(random, fonts)).ink.shape[1] <= STRIP_WIDTH:
        strip[0, 0, :, x : x + line.ink.shape[1]] = line.ink
        x += line.ink.shape[1]
        lines.append(line)
    return torch.from_numpy(strip), lines


def score(network: Network, strip: Tensor) -> Tensor:
    """Log probabilities, by step and class."""
    with torch.autocast("cpu", torch.bfloat16):
        scores: Tensor = network(strip).permute(0, 2, 3, 1).flatten(0, 2)
    return scores.float().log_softmax(1)


def steps_of(lines: list[Line]) -> list[int]:
    return [line.ink.shape[1] // STRIDE for line in lines]


def loss_of(scores: Tensor, lines: list[Line]) -> Tensor:
    classes = torch.tensor([c for line in lines for c in line.classes])
    steps, lengths = torch.tensor(steps_of(lines)), torch.tensor([len(line.classes) for line in lines])
    # By step and line. The loss ignores whatever follows a line's last step.
    positions = (torch.arange(int(steps.max()))[:, None] + steps.cumsum(0) - steps).clamp(max=len(scores) - 1)
    by_line = functional.embedding(positions, scores)
    return functional.ctc_loss(by_line, classes, steps, lengths, reduction="sum", zero_infinity=True) / len(classes)


def share_read_exactly(network: Network, fonts: Path) -> float:
    random = Random(SEED + 1)
    right = []
    network.eval()
    with torch.no_grad():
        for _ in range(40):
            strip, lines = fill_strip(random, fonts)
            steps = steps_of(lines)
            for scores, line in zip(torch.split(score(network, strip)[: sum(steps)], steps), lines, strict=True):
                best = torch.unique_consecutive(scores.argmax(1))
                right.append(best[best != 0].tolist() == line.classes)
    network.train()
    return sum(right) / len(right)


def train(fonts: Path, steps: int, output: Path) -> None:
    # One thread keeps the sums in one order, and so the result the same from run to run.
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    random = Random(SEED)
    network = Network()
    matrices = [layer.matrix for layer in network.layers[1:]]
    others = [p for p in network.parameters() if all(p is not matrix for matrix in matrices)]
    optimisers = [
        torch.optim.Muon(matrices, LEARNING_RATE, weight_decay=0.03, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, LEARNING_RATE, weight_decay=0.01),
    ]
    start = time.monotonic()
    for step in range(1, steps + 1):
        strip, lines = fill_strip(random, fonts)
        loss = loss_of(score(network, strip), lines)
        network.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(step / WARM_UP_STEPS, 1 - (step - 1) / steps)
            optimiser.step()
        if step % REPORT_EVERY == 0 or step == steps:
            exact = share_read_exactly(network, fonts)
            print(f"step {step}, {time.monotonic() - start:.0f} s: {exact:.1%} of new lines exact", flush=True)
            export(network, output)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the @fontsource folder")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--output", type=Path, default=PICTURE_FOLDER / "model.onnx")
    arguments = parser.parse_args()
    train(arguments.fonts, arguments.steps, arguments.output)
