## More suggestions for the archetypes

agenda-ambitious-scientist-2 = Prove your theory before anyone destroys the evidence.
agenda-ambitious-scientist-3 = Find out what your mentor learned on the night she vanished.
secret-ambitious-scientist-2 = One specimen is missing, and you changed the count.
secret-ambitious-scientist-3 = You tried the serum on yourself first.
weakness-ambitious-scientist-2 = You deny whatever you cannot measure.
weakness-ambitious-scientist-3 = You cannot admit a mistake.

agenda-brave-adventurer-2 = Find the expedition that never came back.
agenda-brave-adventurer-3 = Put back what you took from the tomb.
secret-brave-adventurer-2 = You know this way is not safe, and you told them it was.
secret-brave-adventurer-3 = Something has followed you since the cave.
weakness-brave-adventurer-2 = You never turn back.
weakness-brave-adventurer-3 = You hide your injuries until you collapse.

agenda-brawny-protector-2 = Keep the group together until dawn.
agenda-brawny-protector-3 = Kill the thing that took your brother.
secret-brawny-protector-2 = You barred the door while someone was still outside.
secret-brawny-protector-3 = Some mornings there is blood on your hands, and you do not know whose.
weakness-brawny-protector-2 = You never ask for help.
weakness-brawny-protector-3 = You run towards every scream.

agenda-cynical-survivor-2 = Find out which of the others has already changed.
agenda-cynical-survivor-3 = Burn the place down so that it cannot happen again.
secret-cynical-survivor-2 = You promised it someone else in your place.
secret-cynical-survivor-3 = You use the name of someone who did not get out.
weakness-cynical-survivor-2 = You hoard what others need.
weakness-cynical-survivor-3 = You give people up for lost too soon.

agenda-devoted-caregiver-2 = Find a cure before the others notice who is ill.
agenda-devoted-caregiver-3 = Keep the promise that you made at a deathbed.
secret-devoted-caregiver-2 = You signed the death certificate while the body still moved.
secret-devoted-caregiver-3 = You still feed what is in your cellar.
weakness-devoted-caregiver-2 = You believe that anything can be cured.
weakness-devoted-caregiver-3 = You will not sleep while someone is in pain.

agenda-enigmatic-artist-2 = See its face, and finish the portrait.
agenda-enigmatic-artist-3 = Destroy every copy of your last work.
secret-enigmatic-artist-2 = A dead woman tells you what to draw.
secret-enigmatic-artist-3 = You watched a man die and kept sketching.
weakness-enigmatic-artist-2 = You trust your dreams more than your friends.
weakness-enigmatic-artist-3 = You wander off without a word.

agenda-fearless-youth-2 = Find the friend whom the adults have stopped looking for.
agenda-fearless-youth-3 = Finish the game that you started in the empty house.
secret-fearless-youth-2 = The dare that killed your friend was your idea.
secret-fearless-youth-3 = Your parents have not been your parents since the summer.
weakness-fearless-youth-2 = You take every warning for a joke.
weakness-fearless-youth-3 = You have to touch everything.

agenda-seasoned-detective-2 = Find out who sends you letters in a dead man's handwriting.
agenda-seasoned-detective-3 = Reach the next victim before the killer does.
secret-seasoned-detective-2 = You burned the one photograph that showed the killer.
secret-seasoned-detective-3 = You know where your missing partner is buried.
weakness-seasoned-detective-2 = You keep what you know to yourself for too long.
weakness-seasoned-detective-3 = You need a drink before you open a door.
