"""The two networks, and the file of weights that src/recognition/numbers/network.rs reads."""

import struct
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

# These four are in src/recognition/numbers too.
PATCH = (48, 24)
PATCH_DIGIT = 15
SPOTTED_HEIGHT = 11
STRIDE = 4


def layers(channels: int, shapes: list[tuple[int, int, int]], outputs: int) -> nn.Sequential:
    """Each shape is channels, kernel side and stride."""
    modules: list[nn.Module] = []
    for wide, side, stride in shapes:
        convolution = nn.Conv2d(channels, wide, side, stride, (side - stride) // 2, bias=False)
        modules += [convolution, nn.BatchNorm2d(wide), nn.ReLU()]
        channels = wide
    return nn.Sequential(*modules, nn.Conv2d(channels, outputs, 1))


def spotter() -> nn.Sequential:
    """For each 4×4 block: whether a number is centred near it, where, and how high it is."""
    return layers(3, [(16, 4, 2), (16, 4, 2), (32, 3, 1), (16, 3, 1), (32, 3, 1)], 16)


def reader() -> nn.Sequential:
    """For a patch: ten scores for its tens, ten for its units, and one for its being a number."""
    network = layers(3, [(16, 4, 2), (32, 3, 1), (48, 4, 2), (64, 4, 2)], 1)[:-1]
    whole = nn.Conv2d(64, 128, (PATCH[1] // 8, PATCH[0] // 8), bias=False)
    return nn.Sequential(*network, whole, nn.BatchNorm2d(128), nn.ReLU(), nn.Conv2d(128, 32, 1))


def local_contrast(pixels: Tensor) -> Tensor:
    def nearby(values: Tensor) -> Tensor:
        across = functional.avg_pool2d(values, (1, 9), 1, (0, 4), count_include_pad=False)
        return functional.avg_pool2d(across, (9, 1), 1, (4, 0), count_include_pad=False)

    detail = pixels - nearby(pixels)
    return detail / (nearby(detail.abs().mean(1, keepdim=True)) + 0.02)


def standardised(pixels: Tensor, inside: Tensor) -> Tensor:
    """With no mean and about unit spread where `inside` is 1, and 0 elsewhere."""
    count = inside.sum((2, 3), keepdim=True)
    detail = (pixels - (pixels * inside).sum((2, 3), keepdim=True) / count) * inside
    return detail / ((detail.square().sum((1, 2, 3), keepdim=True) / count / 3).sqrt() + 0.02)


def export(network: nn.Sequential, file: Path) -> None:
    """For each layer: six u16 of shape, f32 scales and biases, then i8 weights by output last."""
    modules = list(network.eval())
    with file.open("wb") as out:
        for layer, following in zip(modules, [*modules[1:], None], strict=True):
            if not isinstance(layer, nn.Conv2d):
                continue
            is_normed = isinstance(following, nn.BatchNorm2d)
            fused = nn.utils.fuse_conv_bn_eval(layer, following) if is_normed else layer
            weights = fused.weight.detach().permute(2, 3, 1, 0)
            scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
            out.write(struct.pack("<6H", *weights.shape, layer.stride[0], layer.padding[0]))
            out.write(scales.numpy().tobytes() + fused.bias.detach().numpy().tobytes())
            out.write((weights / scales).round().to(torch.int8).contiguous().numpy().tobytes())
