"""Runs a student's N-Queens program and reports what it did, as `../recording.ts` describes. It judges nothing."""

from .run import follow

__all__ = ["follow"]
