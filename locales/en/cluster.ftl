cluster-away = I cannot reach the game in { $place } just now, so that has not been accepted. The game is saved. Please try again in a minute.
cluster-which-game = You have more than one game. Which is this for?
