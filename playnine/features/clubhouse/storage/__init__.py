"""Clubhouses in the store. Every write here is safe to make twice."""
