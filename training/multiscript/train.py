"""Trains the second network, on invented lines only. Run it with `make train-multiscript`, and again to resume."""

import argparse
import gc
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from multiscript.alphabet import NONE
from multiscript.lines import HEIGHT, Line, invent
from multiscript.network import CENTRES_PER_STEP, STRIDE, Network
from network import Layer

SEED = 1
STEPS = 12_500
# A step's lines are laid end to end in a strip this wide, so that no time goes on padding.
STRIP_WIDTH = 10_240
LEARNING_RATE = 0.004
WARM_UP_STEPS = 100
# The rate falls to nothing over this share of the steps.
COOL_DOWN = 0.7
SAVE_EVERY = 250


@dataclass(frozen=True)
class Batch:
    strip: Tensor
    # Along the strip, 1 at the centre of each character and falling away to either side.
    centres: Tensor
    # For each character.
    steps: Tensor
    labels: Tensor
    spaces: Tensor


def warp(strip: Tensor) -> Tensor:
    """Moves strokes about by a pixel or so, as another font's designer would have."""
    strength = torch.rand(1, 1, 1, STRIP_WIDTH // 256).repeat_interleave(256 // 16, 3)
    shifts = torch.randn(1, 2, 4, STRIP_WIDTH // 16) * strength
    shifts[:, 1, (0, -1)] *= 0.3
    shifts = functional.interpolate(shifts, (HEIGHT, STRIP_WIDTH), mode="bilinear", align_corners=True)[0]
    x = (shifts[0] + torch.arange(STRIP_WIDTH) + 0.5) * (2 / STRIP_WIDTH) - 1
    y = (shifts[1] + torch.arange(HEIGHT)[:, None] + 0.5) * (2 / HEIGHT) - 1
    return functional.grid_sample(strip, torch.stack((x, y), 2)[None], align_corners=False)


def invent_batch(seed: int, fonts: Path) -> Batch:
    random, noise = Random(seed), np.random.default_rng(seed)
    torch.manual_seed(seed)
    strip = np.zeros((1, 1, HEIGHT, STRIP_WIDTH), np.float32)
    lines: list[Line] = []
    starts = [0]
    while (end := starts[-1] + (line := invent(random, fonts)).ink.shape[1]) <= STRIP_WIDTH or not lines:
        strip[0, 0, :, starts[-1] : end] = line.ink
        lines.append(line)
        starts.append(end)
    centres = np.concatenate([line.centres + start for line, start in zip(lines, starts, strict=False)])
    spreads = np.clip(np.concatenate([line.widths for line in lines]) * 0.11, 1.7, 3.2)

    columns = (np.arange(STRIP_WIDTH // STRIDE * CENTRES_PER_STEP) + 0.5) * STRIDE / CENTRES_PER_STEP
    nearest = np.searchsorted((centres[1:] + centres[:-1]) / 2, columns)
    heights = np.exp(-0.5 * ((columns - centres[nearest]) / spreads[nearest]) ** 2)
    # The app finds a centre only roughly.
    steps = ((centres + noise.normal(0, spreads * 0.3)) // STRIDE).clip(0, STRIP_WIDTH // STRIDE - 1)
    # PyTorch prepares its convolutions anew for each number of characters, so few different numbers are used.
    kept = len(steps) // 16 * 16
    return Batch(
        warp(torch.from_numpy(strip)),
        torch.from_numpy(heights).float(),
        torch.from_numpy(steps[:kept]).long(),
        torch.tensor([label for line in lines for label in line.labels][:kept]),
        torch.tensor([space for line in lines for space in line.spaces][:kept]).float(),
    )


def loss_and_accuracy(network: Network, batch: Batch) -> tuple[Tensor, float]:
    with torch.autocast("cpu", torch.bfloat16):
        centres, (*choices, spaces) = network(batch.strip, batch.steps)
    loss = functional.binary_cross_entropy_with_logits(centres.float(), batch.centres, reduction="sum")
    loss += functional.binary_cross_entropy_with_logits(spaces.float().flatten(), batch.spaces, reduction="sum")
    right = torch.ones(len(batch.steps), dtype=torch.bool)
    for scores, labels in zip(choices, batch.labels.T, strict=True):
        losses = functional.cross_entropy(scores.float(), labels, ignore_index=NONE, reduction="none")
        loss += losses.sum()
        right &= losses < np.log(2)
    return loss / len(batch.steps), float(right.float().mean())


def train(fonts: Path, steps: int, checkpoint: Path) -> Network:
    # One thread keeps the sums in one order, and so the result the same from run to run.
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    network = Network()
    matrices = [layer.matrix for layer in network.modules() if isinstance(layer, Layer)][1:]
    matrices.append(network.embedding.weight)
    others = [p for p in network.parameters() if all(p is not matrix for matrix in matrices)]
    optimisers = [
        torch.optim.Muon(matrices, LEARNING_RATE, weight_decay=0.04, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, LEARNING_RATE, weight_decay=0.02, fused=True),
    ]
    saved_parts = [network, *optimisers]
    done = 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for part, state in zip(saved_parts, states, strict=True):
            part.load_state_dict(state)

    accuracies = []
    for step in range(done + 1, steps + 1):
        # Each step has its own seed, so a resumed run goes on exactly as an unbroken one.
        loss, accuracy = loss_and_accuracy(network, invent_batch(SEED * 10**6 + step, fonts))
        accuracies.append(accuracy)
        network.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
        rate = LEARNING_RATE * min(step / WARM_UP_STEPS, 1, (1 - (step - 1) / steps) / COOL_DOWN)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        if step % SAVE_EVERY == 0 or step == steps:
            print(
                f"step {step}, {time.process_time():.0f} s: {np.mean(accuracies):.2%} of characters right", flush=True
            )
            accuracies.clear()
            torch.save((step, [part.state_dict() for part in saved_parts]), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            # Or Python would keep searching a million cached glyphs for garbage.
            gc.freeze()
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the @fontsource folder")
    parser.add_argument("checkpoint", type=Path, help="where progress is saved, and resumed from")
    parser.add_argument("--steps", type=int, default=STEPS)
    arguments = parser.parse_args()
    train(arguments.fonts, arguments.steps, arguments.checkpoint)
