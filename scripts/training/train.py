"""Trains both networks from seeded scenes, and writes their weights into the library."""

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import networks
from samples import crop, patch, training_scene
from scene import Scene
from sources import Fonts

WEIGHTS = Path(__file__).parents[2] / "src/recognition/numbers"
ROUND = 500


def recoloured(images: list[np.ndarray]) -> Tensor:
    """Colours say nothing of which number it is, so each batch gets new ones."""
    pixels = torch.from_numpy(np.stack(images)).permute(0, 3, 1, 2)[:, torch.randperm(3)] / 255
    sign = torch.randint(2, (len(images), 1, 1, 1)) * 2 - 1
    gain = sign * (0.5 + 0.6 * torch.rand(len(images), 1, 1, 1))
    return (pixels * gain).contiguous(memory_format=torch.channels_last)


def spotting_loss(network: nn.Module, random: Random, scenes: list[Scene]) -> Tensor:
    images, truths = zip(*(crop(random, it) for it in random.sample(scenes, 32)), strict=True)
    truth = torch.from_numpy(np.stack(truths))
    found = network(networks.local_contrast(recoloured(list(images)))).float()
    is_number, counts = truth[:, 0], truth[:, 1]
    missed = functional.binary_cross_entropy_with_logits(found[:, 0], is_number, counts, reduction="sum")
    astray = (found[:, 1:4] - truth[:, 2:]).abs() * torch.tensor([1, 1, 3])[:, None, None]
    return (missed + 0.7 * (astray.sum(1) * is_number).sum()) / (is_number.sum() + 10)


def reading_loss(network: nn.Module, random: Random, scenes: list[Scene]) -> Tensor:
    images, rooms, values = zip(*(patch(random, it) for it in random.sample(scenes, 128)), strict=True)
    room, value = torch.tensor(rooms)[:, :, None, None], torch.tensor(values)
    across, down = ((torch.arange(side) + 0.5 - side / 2).abs() for side in networks.PATCH)
    inside = ((across < room[:, 0]) & (down[:, None] < room[:, 1]))[:, None].float()
    scores = network(networks.standardised(recoloured(list(images)), inside)).flatten(1).float()
    is_number = value >= 0
    tens = functional.cross_entropy(scores[is_number, :10], value[is_number] // 10)
    units = functional.cross_entropy(scores[is_number, 10:20], value[is_number] % 10)
    return tens + units + functional.binary_cross_entropy_with_logits(scores[:, 20], is_number.float())


NETWORKS = {"spotter": (networks.spotter, spotting_loss), "reader": (networks.reader, reading_loss)}


def train(name: str, scenes: list[Scene], steps: int, is_halved: bool) -> None:
    """Saves its state as it goes, and goes on from there if it was stopped."""
    make, loss_of = NETWORKS[name]
    network = make().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.1)
    parts = (network, optimiser, schedule)
    checkpoint = Path(__file__).with_name(f"{name}.checkpoint")
    if checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint), strict=True):
            part.load_state_dict(state)
    for first in range(schedule.last_epoch, steps, ROUND):
        torch.manual_seed(first)
        random, began, losses = Random(first), time.monotonic(), []
        network.train()
        for _ in range(min(ROUND, steps - first)):
            with torch.autocast("cpu", enabled=is_halved):
                loss = loss_of(network, random, scenes)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        torch.save([part.state_dict() for part in parts], checkpoint)
        networks.export(network, WEIGHTS / f"{name}.bin")
        seconds = time.monotonic() - began
        print(f"{schedule.last_epoch} of {steps}: loss {np.mean(losses):.3f}, {seconds:.0f} s", flush=True)
    checkpoint.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("--scenes", type=int, default=14000)
    parser.add_argument("--steps", type=int, default=16000)
    parser.add_argument("--bfloat16", action="store_true", help="faster where the processor has it")
    options = parser.parse_args()
    # One thread gives the same weights each time, and leaves a core for the other network.
    torch.set_num_threads(1)
    torch.manual_seed(1)
    fonts = Fonts("train")
    scenes = [training_scene(seed, fonts) for seed in range(options.scenes)]
    train(options.network, scenes, options.steps, options.bfloat16)


if __name__ == "__main__":
    main()
