"""DAVE, Discord's end-to-end encryption, as its voice server and the people in a call carry it out.

Every listener is a real MLS client. The steps are those of the protocol's whitepaper, version 1.1.
"""

import asyncio
import struct
from typing import NamedTuple

import davey

from bot.audio.mls import ExternalSender, vector

VERSION = 1
CLIENTS_CONNECT, CLIENT_DISCONNECT = 11, 13
PREPARE_TRANSITION, EXECUTE_TRANSITION, TRANSITION_READY, PREPARE_EPOCH = 21, 22, 23, 24
EXTERNAL_SENDER, KEY_PACKAGE, PROPOSALS, COMMIT_WELCOME = 25, 26, 27, 28
ANNOUNCE_COMMIT, WELCOME, INVALID_COMMIT_WELCOME = 29, 30, 31
APPEND = davey.ProposalsOperationType.append
ENCRYPTED = b"\xfa\xfa"  # How every encrypted frame ends.
# A newcomer cannot read what was sent under the keys from before their welcome.
PACKETS_IN_FLIGHT = 50


class Listener:
    """One stay of one person in the call."""

    def __init__(self, user_id):
        self.user_id = user_id
        self.session = None
        self.may_miss = 0

    def key_package(self, channel_id, sender):
        self.session = davey.DaveSession(VERSION, self.user_id, channel_id)
        self.session.set_external_sender(sender.package)
        self.may_miss = PACKETS_IN_FLIGHT
        return self.session.get_serialized_key_package()


class Change(NamedTuple):
    """Proposals that wait for a commit."""

    transition: int
    staying: list
    joining: list


class Group:
    """The bot and the people in its channel, from one handshake with a voice server to the next."""

    def __init__(self, call, bot_id, people):
        self._call, self._bot_id, self._channel_id = call, bot_id, call.channel_id
        self._sender = ExternalSender(self._channel_id)
        self._present = {user: Listener(user) for user in people}
        self._members = []
        self._bot_package = self._change = self._awaited = None
        self._bot_came_first = not people
        self._transitions = self.epoch = 0
        if people:
            call.send(CLIENTS_CONNECT, {"user_ids": [str(user) for user in people]})
        call.send(EXTERNAL_SENDER, self._sender.package)

    @property
    def listener(self):
        """Whoever has been in the group longest, and is still in the channel."""
        return next((it for it in self._members if self._present.get(it.user_id) is it), None)

    @property
    def settled(self):
        return self._change is None and self._awaited is None and set(self._members) == set(self._wanted())

    def decrypt(self, frame):
        """The sound, or None where nobody could be expected to hear it. Raises ValueError for the rest."""
        listener = self.listener
        if listener is None:
            if not frame.endswith(ENCRYPTED):
                raise ValueError("The frame is not encrypted")
            return None
        try:
            opus = listener.session.decrypt(self._bot_id, davey.MediaType.audio, frame)
        except ValueError:
            if not (listener.may_miss and frame.endswith(ENCRYPTED)):
                raise
            listener.may_miss -= 1
            return None
        listener.may_miss = 0
        return opus

    def person_moved(self, user, channel_id):
        if channel_id == self._channel_id and user not in self._present:
            self._present[user] = Listener(user)
            self._call.send(CLIENTS_CONNECT, {"user_ids": [str(user)]})
        elif channel_id != self._channel_id and self._present.pop(user, None):
            self._call.send(CLIENT_DISCONNECT, {"user_id": str(user)})
        else:
            return
        asyncio.get_running_loop().call_soon(self._propose)

    def received(self, op, data):
        if op == KEY_PACKAGE:
            self._bot_package = data
        elif op == COMMIT_WELCOME:
            epoch, commit, welcome = _split(data)
            if self._change and epoch == self.epoch:
                self._call.commits_won += 1
                self._announce(commit, welcome)
        elif op == TRANSITION_READY and data["transition_id"] == self._awaited:
            self._call.send(EXECUTE_TRANSITION, {"transition_id": self._awaited})
            self._awaited = None
        elif op == INVALID_COMMIT_WELCOME:
            # To the bot, which has forgotten the group, a new one is the same as being added again.
            self._dissolve()
        self._propose()

    def _wanted(self):
        """A change of keys costs each member milliseconds, so the first and the latest stand for all."""
        people, most = list(self._present.values()), self._call.most_listeners
        return people if len(people) <= most else [people[0], *people[len(people) - most + 1 :]]

    def _dissolve(self):
        self._members, self.epoch = [], 0
        self._bot_package = self._change = self._awaited = None

    def _propose(self):
        if self._call.group is not self or self._call.stall_keys or self._change or self._awaited is not None:
            return
        wanted = self._wanted()
        staying = [it for it in self._members if it in wanted]
        joining = [it for it in wanted if it not in staying]
        if self._members and not staying:
            self._reset_sole_member()
        elif self._members and (joining or staying != self._members):
            self._change_group(staying, joining)
        elif joining and self._bot_package:
            self._create_group(joining)

    def _reset_sole_member(self):
        self._dissolve()
        self._bot_came_first = True
        self._call.send(PREPARE_EPOCH, {"protocol_version": VERSION, "epoch": 1})
        self._call.send(PREPARE_TRANSITION, {"protocol_version": VERSION, "transition_id": 0})

    def _adds(self, joining):
        return [
            self._sender.add(self.epoch, it.key_package(self._channel_id, self._sender)) for it in joining
        ]

    def _next_transition(self):
        self._transitions += 1
        return self._transitions

    def _create_group(self, people):
        adds = self._adds(people)
        is_new_call = self._bot_came_first or self._call.bot_commits
        transition = 0 if is_new_call else self._next_transition()
        if is_new_call:
            self._call.send(PROPOSALS, b"\0" + vector(b"".join(adds)))
        if self._call.bot_commits:
            self._change = Change(transition, [], people)
            return
        first, *others = people
        self._change = Change(transition, [first], others)
        proposals = vector(b"".join([*adds[1:], self._sender.add(0, self._bot_package)]))
        made = first.session.process_proposals(APPEND, proposals)
        self._announce(made.commit, made.welcome, welcomes_bot=True)

    def _change_group(self, staying, joining):
        leaves = [it.session.own_leaf_index for it in self._members if it not in staying]
        removes = [self._sender.remove(self.epoch, leaf) for leaf in leaves]
        proposals = vector(b"".join(removes + self._adds(joining)))
        self._change = Change(self._next_transition(), staying, joining)
        self._call.send(PROPOSALS, b"\0" + proposals)
        made, *_ = [it.session.process_proposals(APPEND, proposals) for it in staying]
        if not self._call.bot_commits:
            self._announce(made.commit, made.welcome)

    def _announce(self, commit, welcome, welcomes_bot=False):
        (transition, staying, joining), self._change = self._change, None
        for listener in staying:
            listener.session.process_commit(commit)
        for listener in joining:
            listener.session.process_welcome(welcome)
        self._members, self._bot_package, self._awaited = staying + joining, None, transition or None
        self.epoch += 1
        op, message = (WELCOME, welcome) if welcomes_bot else (ANNOUNCE_COMMIT, commit)
        self._call.send(op, struct.pack(">H", transition) + message)


def _split(data):
    """The epoch, commit and welcome of a message in which only the commit's own fields say where it ends."""
    at = 4

    def take(count):
        nonlocal at
        at += count
        return int.from_bytes(data[at - count : at])

    def skip_vectors(count):
        nonlocal at
        for _ in range(count):
            width = 1 << (data[at] >> 6)
            size = take(width) & ((1 << 8 * width - 2) - 1)
            at += size

    skip_vectors(1)  # The group's id.
    epoch = take(8)
    take(5)  # The sender.
    skip_vectors(1)  # Authenticated data.
    take(1)  # The content's type.
    skip_vectors(1)  # Proposals.
    if take(1):  # An update path, which begins with a leaf node.
        skip_vectors(2)  # Its keys.
        take(2)  # The credential's type.
        skip_vectors(6)  # The identity, and five lists of capabilities.
        take(1)  # The leaf's source.
        skip_vectors(4)  # Its parent hash, extensions and signature, and the path's nodes.
    skip_vectors(3)  # The signature, the confirmation tag and the membership tag.
    return epoch, data[:at], data[at:]
