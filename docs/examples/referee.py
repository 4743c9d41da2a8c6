"""A service that keeps its own records, and has Dreadtable referee them. Run it with a server's address."""

import sys

import grpc
from dreadtable.v1 import character_pb2, horror_pb2, rules_pb2, rules_pb2_grpc

rules = rules_pb2_grpc.RulesServiceStub(grpc.insecure_channel(sys.argv[1]))
scene = rules_pb2.Scene()


def keep(outcome: rules_pb2.Outcome) -> None:
    for name, record in outcome.changed.items():
        scene.records[name].CopyFrom(record)
    for name in outcome.removed:
        del scene.records[name]
    for event in outcome.events:
        print(event.text)


jamie = character_pb2.CreateCharacter(name="Jamie", values={"logic": 2})
keep(rules.Character(rules_pb2.CharacterRequest(command={"create": jamie}, scene=scene)).outcome)

# These dice were rolled by hand. Leave them out, and the service rolls.
scene.faces.extend([2, 3, 4])
spectre = horror_pb2.Horror(name="Spectre", passed=1, failed=2)
keep(rules.Horror(rules_pb2.HorrorRequest(command={"confront": {"horrors": [spectre]}}, scene=scene)).outcome)
