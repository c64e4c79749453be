"""What the two PettingZoo environments share."""

import copy
from typing import Any, Generic

import gymnasium
import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from parlour import _native
from parlour._drawing import Painter, Rendered, check_render_mode
from parlour._env import RENDERING
from parlour._form import Form, Observation, Parts
from parlour._game import G, game_among


# PettingZoo ships no types.
class SelfPlayEnv(AECEnv[str, dict[str, Observation], Any], Generic[G]):  # type: ignore[misc]
    """A game in which every seat is an agent, from `player_0` up.

    An observation is a dict of `observation` and `action_mask`.
    """

    def __init__(
        self,
        name: str,
        game: _native.SelfPlay,
        game_class: type[G],
        painter: Painter,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self.metadata = {**RENDERING, "name": name, "is_parallelizable": False}
        self.render_mode = check_render_mode(render_mode)
        self._native = game
        self._game_class = game_class
        self._painter = painter
        self._form = form = Form(game.form())
        self._seeds = np.random.default_rng()
        self.action_names = form.action_names
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []
        self.action_spaces = {agent: form.action_space() for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=form.observation_space(),
                action_mask=spaces.Box(0, 1, (len(form.action_names),), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> G:
        """A copy of the game so far, with all that is hidden, and without a half-packed bag."""
        if not hasattr(self, "agent_selection"):
            raise gymnasium.error.ResetNeeded("no game has begun: call reset() first")
        return self._game_class._wrap(self._native.position())

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a game. A seed fixes this one and all that follow.

        With `options={"game": game}` it goes on from a copy of that `Game`.
        """
        game = game_among(options)
        native = copy.deepcopy(self._native) if game is not None else self._native
        native.reset(self._seeds.integers(2**63) if seed is None else seed)
        if game is not None:
            # On a copy, so that a game that is refused leaves the one under way as it is.
            native.resume(game)
            self._native = native
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_next()

    def step(self, action: Any) -> None:
        """Takes the action of `agent_selection`, which is `None` once its game is over."""
        if not self.agents:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset() before step()")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        rewards, is_cut_short = self._native.step(action)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self.terminations = dict.fromkeys(self.agents, self._native.to_move() is None)
        self.truncations = dict.fromkeys(self.agents, is_cut_short)
        self._accumulate_rewards()
        self._select_next()

    def observe(self, agent: str) -> dict[str, Observation]:
        """What an agent may know. Its mask is empty unless it is to move."""
        if agent not in self.possible_agents:
            raise ValueError(f"the agents are {', '.join(self.possible_agents)}, not {agent!r}")
        observation, mask = self._native.observe(self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask}

    def action_masks(self) -> np.typing.NDArray[np.bool_]:
        """Whether each action is legal for `agent_selection`."""
        return self.observe(self.agent_selection)["action_mask"].view(np.bool_)

    def split(self, observation: Observation) -> Parts:
        """The named parts of the array under an observation's key `observation`, as views."""
        return self._form.split(observation)

    def render(self) -> Rendered | None:
        """The view of the agent that is to move, as text or as a picture."""
        parts = self.split(self._native.observe(self._native.to_move() or 0)[0])
        return self._painter(parts, self.action_names).render(self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _select_next(self) -> None:
        self.agent_selection = self.possible_agents[self._native.to_move() or 0]
        if self.render_mode == "human":
            self.render()
