"""The network, and its export as ONNX with 8-bit weights."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from alphabet import CLASSES
from graph import Graph
from lines import HEIGHT

WIDTH = 144

Pair = tuple[int, int]


class Layer(nn.Module):
    """A convolution, batch normalisation and ReLU. One that keeps its input's shape is added to that input."""

    def __init__(self, inputs: int, outputs: int, kernel: Pair, stride: Pair, padding: Pair, dilation: int = 1) -> None:
        super().__init__()
        self.shape = (outputs, inputs, *kernel)
        self.stride, self.padding, self.dilation = stride, padding, (1, dilation)
        self.residual = inputs == outputs
        # Kept as a matrix, which the Muon optimiser needs.
        fan_in = inputs * kernel[0] * kernel[1]
        self.matrix = nn.Parameter(torch.randn(outputs, fan_in) / fan_in**0.5)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        if x.shape[2:] == self.shape[2:] and self.padding == (0, 0):
            # The same sums, ten times as fast.
            y: Tensor = functional.linear(x.flatten(1), self.matrix)[:, :, None, None]
        else:
            y = functional.conv2d(x, self.matrix.view(self.shape), None, self.stride, self.padding, self.dilation)
        # This layout is the quicker one on a CPU.
        y = self.norm(y.contiguous(memory_format=torch.channels_last)).relu()
        return x + y if self.residual else y

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weight and bias of one convolution that also does the normalisation."""
        mean, variance = self.norm.running_mean, self.norm.running_var
        assert mean is not None and variance is not None
        scale = self.norm.weight / (variance + self.norm.eps).sqrt()
        return (self.matrix * scale[:, None]).view(self.shape), self.norm.bias - mean * scale

    def add_to(self, graph: Graph, x: str, is_flat: bool = False) -> str:
        """`is_flat` is for an input that has been flattened, and that the kernel covers whole."""
        if is_flat:
            y = graph.multiply(x, *self.folded())
        else:
            y = graph.convolve(x, *self.folded(), strides=self.stride, pads=self.padding * 2, dilations=self.dilation)
        # The same as Relu, which the app's runtime does without SIMD, at a tenth of a recording's time.
        y = graph.node("LeakyRelu", [y], alpha=0.0)
        return graph.node("Add", [x, y]) if self.residual else y


class Network(nn.Module):
    """Turns a line of ink into scores for each class, at every fourth column."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = [
            Layer(1, 32, (4, 4), (2, 2), (1, 1)),
            Layer(32, 48, (3, 4), (2, 2), (1, 1)),
            Layer(48, 48, (3, 3), (1, 1), (1, 1)),
            Layer(48, WIDTH, (HEIGHT // 4, 1), (1, 1), (0, 0)),
            *(Layer(WIDTH, WIDTH, (1, 3), (1, 1), (0, reach), reach) for reach in (1, 2, 3, 1)),
        ]
        self.body = nn.Sequential(*self.layers)
        self.head = nn.Conv2d(WIDTH, CLASSES, 1)

    def forward(self, ink: Tensor) -> Tensor:
        scores: Tensor = self.head(self.body(ink))
        return scores


def export(network: Network, path: Path) -> None:
    graph, x = Graph(), "ink"
    for layer in network.layers:
        x = layer.add_to(graph, x)
    assert network.head.bias is not None
    scores = graph.convolve(x, network.head.weight, network.head.bias)
    graph.save(path, {"ink": [1, 1, HEIGHT, "width"]}, {scores: [1, CLASSES, 1, "steps"]})
