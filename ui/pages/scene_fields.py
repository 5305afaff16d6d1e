"""A scene's title, question and answer, edited in place on the Table and Prepare pages."""

from functools import partial

from pydantic import ValidationError

from tracker.commands.story import SaveScene
from tracker.errors import refusal_text
from tracker.model.story import Scene
from tracker.model.value import find
from ui import theme
from ui.context.game_context import AnyContext
from ui.widgets.line_input import InlineInput


class SceneFields:
    def __init__(self, context: AnyContext) -> None:
        self._store, self._scene_id = context.store, 0
        self.title = InlineInput("Scene title", "Name this scene", theme.TITLE)
        self.question = InlineInput("Scene question", "What is in doubt?", theme.BODY, muted=True)
        self.answer = InlineInput("How it was answered", "For the players' recap", theme.BODY)
        self._fields = {"title": self.title, "question": self.question, "answer": self.answer}
        for part, field in self._fields.items():
            field.edited.connect(partial(self._reword, part))
            field.left.connect(context.focus_page)

    def show_scene(self, scene: Scene) -> None:
        if scene.id != self._scene_id:
            for field in self._fields.values():
                field.clearFocus()  # so that what was typed goes to the scene that it was meant for
        self._scene_id = scene.id
        for part, field in self._fields.items():
            field.show_text(getattr(scene, part))

    def _reword(self, part: str, text: str) -> None:
        if scene := find(self._store.now.story.scenes, self._scene_id):
            try:
                self._store.try_apply(SaveScene(scene.but(**{part: text.strip()})))
            except ValidationError as error:
                self._store.refuse(refusal_text(error))
                self.show_scene(scene)
