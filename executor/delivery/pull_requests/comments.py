"""Keeps one comment on an issue or a pull request, and edits it in place, also across kills."""

import secrets
from dataclasses import dataclass, replace

from executor.core import posts
from executor.core.forge import ForgeRefused, is_settled
from executor.delivery.forges.interface import Forge
from executor.store.comments import OwnComment
from executor.store.rows import sha256
from executor.store.store import Store


@dataclass
class Commenter:
    """For one repository, in the node whose turn it is there. Raises ForgeUnavailable or ForgeDenied."""

    _store: Store
    _forge: Forge
    _remote: str

    async def say(self, number: int, text: str, *, only_edit: bool = False) -> bool:
        """Whether that is done. With `only_edit`, it is not worth a new comment."""
        comments = self._store.comments
        comment = await comments.get(self._remote, number)
        is_new = comment is None
        if comment is None:
            comment = OwnComment(self._remote, number, secrets.token_hex(8), self._store.now())
            if only_edit or not await comments.add(comment):
                return only_edit
        if comment.digest == sha256(text):
            return True
        try:
            body = f"{posts.MARK} {comment.mark} -->\n{text}"
            if is_new:
                comment_id: int | None = await self._forge.post_comment(number, body)
            else:
                comment_id = await self._rewrite(comment, body)
        except ForgeRefused:  # it is locked or gone, and trying again would not help
            await comments.update(replace(comment, digest=sha256(text)))
            return True
        if comment_id:
            await comments.update(replace(comment, comment_id=comment_id, digest=sha256(text)))
        return bool(comment_id)

    async def _rewrite(self, comment: OwnComment, body: str) -> int | None:
        """Returns its id, unless it is too soon to tell whether it has been posted."""
        would_show = is_settled(comment.sent_at, self._store.now())
        comment_id = comment.comment_id or await self._find(comment)
        if comment_id and await self._forge.edit_comment(comment_id, body):
            return comment_id
        if not (comment_id or would_show):
            return None
        await self._store.comments.update(replace(comment, sent_at=self._store.now(), comment_id=None, digest=None))
        return await self._forge.post_comment(comment.number, body)

    async def _find(self, comment: OwnComment) -> int | None:
        """The first that has its mark, since anyone can copy that."""
        found = await self._forge.comments(comment.number)
        return next((one.id for one in found if one.body.startswith(f"{posts.MARK} {comment.mark} ")), None)
