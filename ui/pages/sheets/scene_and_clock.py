"""The forms for a scene and for a clock."""

from tracker.commands.clocks import SaveClock
from tracker.commands.story import BeginScene, SaveScene
from tracker.model.merging import merged
from tracker.model.story import MOST_STEPS, Clock, Scene
from tracker.model.value import find
from ui.context.drawer import Sheet
from ui.context.game_context import AnyContext
from ui.widgets.inputs import Number, check, labelled
from ui.widgets.labels import label
from ui.widgets.layouts import column, row
from ui.widgets.line_input import LineInput

_USUAL_STEPS = 6


class SceneSheet(Sheet):
    def __init__(
        self, context: AnyContext, scene: Scene | None = None, begins: bool = False
    ) -> None:
        """With `begins`, Enter begins a new scene instead of planning it."""
        super().__init__("Edit the scene" if scene else "New scene")
        self._store, self._id = context.store, scene.id if scene else 0
        self._title = LineInput("Title", scene.title if scene else "", "The Ferry")
        self._question = LineInput(
            "Dramatic question", scene.question if scene else "", "Will they cross before dark?"
        )
        remark = label("The players see both once the scene begins.", "muted", wrap=True)
        self.set_body(column(labelled(self._title), labelled(self._question), remark, None, gap=12))
        do = context.store.apply_or_raise
        if scene:
            self.keep_edits("Done", lambda: do(SaveScene(self._scene())))
        else:
            self.offer("Plan for later", lambda: do(SaveScene(self._scene())), not begins)
            self.offer("Begin now", lambda: do(BeginScene(self._scene())), begins)
        self.setFocusProxy(self._title)

    def _scene(self) -> Scene:
        title, question = self._title.text(), self._question.text().strip()
        scene = find(self._store.now.story.scenes, self._id) or Scene(title=title)
        return scene.but(title=title, question=question)


class ClockSheet(Sheet):
    def __init__(self, context: AnyContext, clock: Clock | None = None) -> None:
        super().__init__("Edit the clock" if clock else "New clock")
        self._store, self._opened = context.store, clock
        self._name = LineInput("Name", clock.name if clock else "", "The tide rises")
        self._steps = Number("Steps", clock.steps if clock else _USUAL_STEPS, 1, MOST_STEPS)
        self._secret = check("Secret from the players", bool(clock and clock.secret))
        fields = row((labelled(self._name), 1), labelled(self._steps))
        self.set_body(column(fields, self._secret, None, gap=12))
        if clock:
            self.keep_edits("Done", self._save)
        else:
            self.offer("Set the clock", self._save)
        self.setFocusProxy(self._name)

    def _save(self) -> None:
        name, steps, secret = self._name.text(), self._steps.value(), self._secret.isChecked()
        clock = Clock(name=name, steps=steps, left=steps, secret=secret)
        if opened := self._opened:
            current = find(self._store.now.story.clocks, opened.id) or opened
            clock = merged(opened.but(left=0), clock.but(id=opened.id, left=0), current.but(left=0))
            clock = clock.but(left=max(0, clock.steps - (current.steps - current.left)))
        self._store.apply_or_raise(SaveClock(clock))
