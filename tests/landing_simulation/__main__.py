from tests import landing_simulation
from tests.landing_simulation.world import LandingWorld
from tests.simulation import main

main(LandingWorld, landing_simulation.__doc__)
