"""Runs a student's Python program and records what it does, as `../../sandbox/protocol.ts` describes."""

from .run import answer

__all__ = ["answer"]
