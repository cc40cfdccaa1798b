#include "script/vividness.hpp"

namespace rw::script {
namespace {

/// A vivid sentence, then a dry one on the same subject. Only their manner matters; none is ever said.
const std::vector<std::string> examples = {
    "An octopus can squeeze its whole body through a hole the size of a coin.",
    "Octopuses are classified in two suborders within the class of cephalopods.",
    "A day on Venus lasts longer than its year.",
    "Observations of Venus have been carried out by a number of missions.",
    "Napoleon lost more soldiers to cold and hunger than to the enemy.",
    "Napoleon was appointed to the committee in March and returned in May.",
    "Your brain burns a fifth of your energy, even while you sleep.",
    "The brain is divided into regions that are associated with various functions.",
    "Honey never spoils, and jars three thousand years old are still good to eat.",
    "Honey is graded and marketed according to national standards.",
    "The tower grows taller every summer, because heat makes the iron swell.",
    "The tower is operated by a company that is owned by the city.",
    "A single wrong line of code once destroyed a rocket.",
    "The code supports several options, depending on the version used.",
    "Lightning is five times hotter than the surface of the sun.",
    "The term lightning is also used for several related phenomena.",
    "Penicillin was found by accident, on a dish that nobody had washed.",
    "Further studies of penicillin were published in the following years.",
    "At one point, money lost value so fast that people burned it to keep warm.",
    "Monetary policy involves a range of instruments and objectives.",
    "Salt melts ice by stopping the water from freezing again.",
    "We now put some of the salt into the vessel and observe the result.",
    "Trees feed their neighbours through threads hidden under the ground.",
    "Trees are found in a wide variety of habitats and regions.",
    "She was the first person ever to win the prize twice, and she changed how we see the atom.",
    "She attended the local school, and her mother died when she was ten.",
    "The phone in your pocket is more powerful than the computers that reached the Moon.",
    "Phones are available in different models with additional features.",
    "We know less about the bottom of the sea than about the surface of Mars.",
    "The sea is bounded by the coast to the north and by islands to the east.",
    "The Romans made concrete that heals its own cracks.",
    "Roman concrete is mentioned in several sources, and scholars differ on the dates.",
    "The pilot landed with only seconds of fuel left.",
    "The pilot was assigned to the backup crew for the next flight.",
    "Nearly everything you touch is empty space.",
    "Matter may be described in terms of its properties and composition.",
    "The song was written in ten minutes and sold fifty million copies.",
    "The song was released as the second track on the album.",
    "The city is sinking so fast that parts of it will be under water within a lifetime.",
    "The city consists of twelve districts, each with its own council.",
    "Some frogs freeze solid in winter, then thaw and hop away.",
    "Some species of frog have been placed in a separate genus.",
    "People remember a story far better than a list of facts.",
    "Participants were asked to complete the task, and their responses were recorded.",
    "Without the Moon, our seasons would swing wildly.",
    "There are certain other points about the Moon to be considered.",
    "The law was so hated that it started a revolution.",
    "The law was amended to include additional provisions.",
};

}  // namespace

models::Embedding vividness_axis(const models::Embedder& embedder) {
    const std::vector<models::Embedding> embeddings = embedder.embed(examples);
    models::Embedding axis(embeddings.front().size());
    for (std::size_t pair = 0; pair < embeddings.size(); pair += 2) {
        for (std::size_t i = 0; i < axis.size(); ++i) {
            axis[i] += embeddings[pair][i] - embeddings[pair + 1][i];
        }
    }
    return axis;
}

}  // namespace rw::script
