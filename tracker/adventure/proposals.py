"""Turns differences into edits, and checks each by reading the edited file back."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from tracker.adventure.comparing import Changed, Difference, alike
from tracker.adventure.folder import stem_for
from tracker.adventure.survey import FolderPage, Survey
from tracker.api.adventure_topic import AnyTopic
from tracker.formats.read_problems import Unreadable
from tracker.formats.source_file import Edit, SourceFile, Unwritable

_MISREAD = "the file would not read back as meant"


class Proposal(Struct, frozen=True, eq=False):
    difference: Difference
    page: FolderPage
    edits: tuple[Edit, ...] = ()
    obstacle: str = ""
    """Why the campaign's version cannot be written, so that the GM must edit the file by hand."""

    @property
    def can_keep_ours(self) -> bool:
        return self.difference.changed is not Changed.THERE and not self.obstacle

    @property
    def can_pull(self) -> bool:
        return self.difference.changed is not Changed.HERE and self.difference.theirs is not None

    @property
    def writes(self) -> bool:
        """Whether keeping the campaign's version changes a file."""
        return bool(self.edits) or not self.page.on_disk

    @property
    def detail(self) -> str:
        difference = self.difference
        ours, theirs = map(difference.told_by, (difference.ours, difference.theirs))
        if difference.theirs is None and difference.changed is Changed.BOTH:
            said = "The folder had it, and has nothing readable under this name now."
        elif difference.theirs is None:
            said = f"New in {self.page.name}."
        elif difference.ours is None:
            said = f"Only in {self.page.name}."
        elif difference.changed is Changed.HERE:
            said = f"{theirs} → {ours} in {self.page.name}."
        else:
            said = f"Here {ours}, but {theirs} in {self.page.name}."
        return f"{said} It is not written: {self.obstacle}." if self.obstacle else said

    def __str__(self) -> str:
        return f"{self.difference.title}. {self.detail}"


def proposals_for(survey: Survey, differences: Iterable[Difference]) -> list[Proposal]:
    shared = {page.name.lower(): page for page in survey.pages}
    drafts = [_drafted(survey, each, shared) for each in differences]
    checked: dict[Proposal, Proposal] = {}
    for page, group in by_page(each for each in drafts if each.edits).items():
        if _obstacle(survey, page, group):  # rare, so a slow check of each one is fine
            checked |= {each: _checked(survey, each) for each in group}
    return [checked.get(each, each) for each in drafts]


def by_page(proposals: Iterable[Proposal]) -> dict[FolderPage, list[Proposal]]:
    groups: dict[FolderPage, list[Proposal]] = {}
    for each in proposals:
        groups.setdefault(each.page, []).append(each)
    return groups


def revised(survey: Survey, page: FolderPage, proposals: Sequence[Proposal]) -> bytes:
    """The edited file. Raises `Unwritable` unless it reads back with just the intended changes."""
    edits = [edit for each in proposals for edit in each.edits]
    content = page.source_file.revised(edits)
    try:
        if not edits or _as_meant(page, survey.page(page.name, content), proposals):
            return content
    except Unreadable:
        pass
    raise Unwritable(_MISREAD)


def _as_meant(before: FolderPage, after: FolderPage, proposals: Sequence[Proposal]) -> bool:
    if len(after.topics) < len(before.topics):
        return False
    meant = {each.key: dict(each.values) for each in reversed(before.topics)}
    found = {each.key: each for each in reversed(after.topics)}
    for difference in (each.difference for each in proposals):
        ours, filed, aspect = difference.topic, difference.theirs, difference.aspect
        if filed and aspect:
            values = ours.fitted_to(filed).values
            meant[ours.key] |= {key: values.get(key, "") for key in aspect.keys}
        elif (added := found.pop(ours.key, None)) is None or not _says_the_same(ours, added):
            return False
    return meant.keys() == found.keys() and all(
        dict(_filled(meant[key])) == dict(_filled(found[key].values)) for key in meant
    )


def _says_the_same(ours: AnyTopic, added: AnyTopic) -> bool:
    return all(alike(ours, added, aspect) for aspect in ours.aspects(added) if aspect.written)


def _filled(values: dict[str, str]) -> Iterator[tuple[str, str]]:
    return ((key, value) for key, value in values.items() if value)


def _drafted(survey: Survey, difference: Difference, shared: dict[str, FolderPage]) -> Proposal:
    ours, theirs, aspect = difference.ours, difference.theirs, difference.aspect
    if theirs is None:
        return _appended(survey, difference, shared) or _in_its_own_file(survey, difference)
    page = survey.page_of[theirs.key]
    if not (ours and aspect and aspect.written) or difference.changed is Changed.THERE:
        return Proposal(difference, page)
    try:
        edits = tuple(ours.fitted_to(theirs).edits(theirs, aspect, page.source_file))
    except Unwritable as reason:
        return Proposal(difference, page, obstacle=str(reason))
    return Proposal(difference, page, edits)


def _appended(
    survey: Survey, difference: Difference, shared: dict[str, FolderPage]
) -> Proposal | None:
    name = difference.topic.shared_file
    if name and name not in shared and not survey.folder.has(name):
        title = f"# {PurePosixPath(name).stem.title()}\n"
        shared[name] = FolderPage(name, SourceFile(title.encode()), (), on_disk=False)
    if (page := shared.get(name)) is None:
        return None
    text = "\n" + difference.topic.text().rstrip("\n")
    edit = page.source_file.inserting(page.source_file.last_filled(), text)
    return Proposal(difference, page, (edit,))


def _in_its_own_file(survey: Survey, difference: Difference) -> Proposal:
    topic = difference.topic
    name = topic.own_file(stem_for(topic.id, topic.name))
    taken = "that file is already there" if survey.folder.has(name) else ""
    try:
        source_file = SourceFile(topic.text().encode())
    except Unreadable:
        source_file, taken = SourceFile(b""), _MISREAD
    page = FolderPage(name, source_file, (), on_disk=False)
    return Proposal(difference, page, obstacle=survey.folder.obstacle(name) or taken)


def _obstacle(survey: Survey, page: FolderPage, proposals: Sequence[Proposal]) -> str:
    try:
        revised(survey, page, proposals)
    except Unwritable as reason:
        return str(reason)
    return survey.folder.obstacle(page.name)


def _checked(survey: Survey, proposal: Proposal) -> Proposal:
    if not (obstacle := _obstacle(survey, proposal.page, [proposal])):
        return proposal
    if proposal.difference.theirs is None:
        return _in_its_own_file(survey, proposal.difference)
    return replace(proposal, edits=(), obstacle=obstacle)
