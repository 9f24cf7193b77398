"""Everything round a lesson: navigation, the address, controls and sharing."""
