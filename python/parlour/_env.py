"""What the three Gymnasium environments share."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from parlour import _native
from parlour._drawing import RENDER_MODES, Drawing, Painter, Rendered, check_render_mode
from parlour._form import Form, Observation, Parts
from parlour._game import game_among

RENDERING: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 4}


class Env(gymnasium.Env[Observation, int | np.integer[Any]]):
    """One game with one learner in it. `info["action_mask"]` has a 1 for each legal action."""

    metadata = RENDERING

    def __init__(self, task: _native.Task, painter: Painter, render_mode: str | None) -> None:
        self.render_mode = check_render_mode(render_mode)
        self._task = task
        self._painter = painter
        self._form = Form(task.form())
        self._native = task.single()
        self._has_begun = False
        self.observation_space = self._form.observation_space()
        self.action_space = self._form.action_space()

    @property
    def action_names(self) -> tuple[str, ...]:
        """What each action does, such as `"B3"`, `"add silk"` or `"up"`."""
        return self._form.action_names

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins an episode. A seed fixes this one and all that follow.

        With `options={"game": game}` it goes on from a copy of that `Game`, and the learner takes
        the seat that is to move.
        """
        game = game_among(options)
        if seed is None and not self._has_begun:
            self._native.reset(self.np_random.integers(2**63))
        elif seed is not None or game is None:
            self._native.reset(seed)
        if game is not None:
            self._native.resume(game)
        super().reset(seed=None if seed is None else int(seed))
        self._has_begun = True
        if self.render_mode == "human":
            self.render()
        observation, mask = self._native.observe()
        return observation, {"action_mask": mask}

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes any action of the space, legal or not. After the end it changes nothing."""
        if not self._has_begun:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        observation, mask, reward, terminated, truncated = self._native.step(action)
        if self.render_mode == "human":
            self.render()
        return observation, reward, terminated, truncated, {"action_mask": mask}

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal now, in the form that sb3-contrib asks for."""
        return self._native.observe()[1].view(np.bool_)

    def bot_action(self, bot: str) -> int:
        """The action that a built-in bot would take now, from the learner's view."""
        return self._native.suggest(bot)

    def split(self, observation: Observation) -> Parts:
        """The named parts of an observation or a batch of them, as views."""
        return self._form.split(observation)

    def render(self) -> Rendered | None:
        """The learner's view as text or as a picture, depending on `render_mode`."""
        return self._draw(self._native.observe()[0]).render(self.render_mode)

    def _position(self) -> Any:
        if not self._has_begun:
            raise gymnasium.error.ResetNeeded("no episode has begun: call reset() first")
        return self._native.position()

    def _draw(self, observation: Observation) -> Drawing:
        return self._painter(self.split(observation), self.action_names)
