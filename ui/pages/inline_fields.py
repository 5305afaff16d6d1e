"""The texts of a scene or an encounter, edited in place on the Table and Prepare pages."""

from collections.abc import Callable, Iterator
from functools import partial

from pydantic import ValidationError

from tracker.commands.story import SaveScene
from tracker.errors import refusal_text
from tracker.model.story import Scene
from tracker.model.value import Value, find
from ui import theme
from ui.context.game_context import AnyContext
from ui.widgets.line_input import InlineInput


class InlineFields:
    """Each input has the name of the field that it edits."""

    def __init__(
        self, context: AnyContext, save: Callable[[str, str], object], **inputs: InlineInput
    ) -> None:
        self._inputs = inputs
        for part, field in inputs.items():
            field.edited.connect(partial(save, part))
            field.left.connect(context.focus_page)

    def __getitem__(self, part: str) -> InlineInput:
        return self._inputs[part]

    def __iter__(self) -> Iterator[InlineInput]:
        return iter(self._inputs.values())

    def show(self, value: Value) -> None:
        for part, text in value:
            if part in self._inputs:
                self._inputs[part].show_text(text)

    def go_on_with_enter(self, then: Callable[[], object] | None = None) -> None:
        """To the next empty field, since words typed at no field would be taken for shortcuts."""
        fields = list(self)

        def go_on(place: int) -> None:
            if empty := [e for e in fields[place + 1 :] if e.isVisible() and not e.text()]:
                empty[0].setFocus()
            elif then:
                then()

        for place, field in enumerate(fields):
            field.returnPressed.connect(partial(go_on, place))


class SceneFields(InlineFields):
    def __init__(self, context: AnyContext) -> None:
        self._store, self._scene_id = context.store, 0
        super().__init__(
            context,
            self._reword,
            title=InlineInput("Scene title", "Name this scene", theme.TITLE),
            question=InlineInput("Scene question", "What is in doubt?", theme.BODY, muted=True),
            answer=InlineInput("How it was answered", "For the players' recap", theme.BODY),
        )

    def show_scene(self, scene: Scene) -> None:
        if scene.id != self._scene_id:
            for field in self:
                field.clearFocus()  # so that what was typed goes to the scene that it was meant for
        self._scene_id = scene.id
        self.show(scene)

    def _reword(self, part: str, text: str) -> None:
        if scene := find(self._store.now.story.scenes, self._scene_id):
            try:
                self._store.try_apply(SaveScene(scene.but(**{part: text.strip()})))
            except ValidationError as error:
                self._store.refuse(refusal_text(error))
                self.show_scene(scene)
