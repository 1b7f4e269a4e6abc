"""Writes a checkpoint, finished or not, as the ONNX file that the app loads."""

import argparse
from pathlib import Path

import torch
from torch import nn

from alphabet import PICTURE_FOLDER
from graph import Graph, Shapes
from multiscript import priors
from multiscript.alphabet import CLASSES
from multiscript.lines import HEIGHT
from multiscript.network import CENTRES_PER_STEP, CONTEXT, OUTPUTS, PATCH_STEPS, STROKES, Network
from network import Layer


def layers_of(sequence: nn.Sequential) -> list[Layer]:
    return [layer for layer in sequence if isinstance(layer, Layer)]


def export(network: Network, path: Path) -> None:
    """The two parts share no node. The app runs the first, and cuts the second's inputs from its outputs."""
    graph, strokes = Graph(), "ink"
    for layer in layers_of(network.strokes):
        strokes = layer.add_to(graph, strokes)
    context = strokes
    for layer in layers_of(network.context):
        context = layer.add_to(graph, context)
    assert network.centres.bias is not None
    centres = graph.convolve(context, network.centres.weight, network.centres.bias)

    first, second, whole = layers_of(network.shape)
    shape = graph.node("Flatten", [second.add_to(graph, first.add_to(graph, "patches"))])
    both = [whole.add_to(graph, shape, is_flat=True), network.neighbours.add_to(graph, "neighbours", is_flat=True)]
    hidden = network.mix.add_to(graph, graph.node("Add", both), is_flat=True)
    embedding = graph.multiply(hidden, network.embedding.weight, network.embedding.bias)
    classes = graph.multiply(embedding, network.classes.weight, network.classes.bias)
    parts = graph.multiply(hidden, network.parts.weight, network.parts.bias)

    inputs: Shapes = {
        "ink": [1, 1, HEIGHT, "width"],
        "patches": ["characters", STROKES, HEIGHT // 4, PATCH_STEPS],
        "neighbours": ["characters", CONTEXT],
    }
    outputs: Shapes = {
        strokes: [1, STROKES, HEIGHT // 4, "steps"],
        context: [1, CONTEXT, 1, "steps"],
        centres: [1, CENTRES_PER_STEP, 1, "steps"],
        classes: ["characters", OUTPUTS[0]],
        parts: ["characters", sum(OUTPUTS[1:])],
    }
    graph.save(path, inputs, outputs, classes=" ".join(CLASSES), **priors.ratios())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--output", type=Path, default=PICTURE_FOLDER / "multiscript" / "model.onnx")
    arguments = parser.parse_args()
    trained = Network()
    _, (weights, *_) = torch.load(arguments.checkpoint)
    trained.load_state_dict(weights)
    export(trained, arguments.output)
