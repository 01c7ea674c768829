"""The rehearsal: all ordinary use of the game, played in the pretend browser and recorded.

The build plays those calls again on the wasm, and whatever they run is sent to the player first.
What they leave out still works, but may have to wait for the rest of the runtime.
"""
