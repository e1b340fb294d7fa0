"""HTTP: the API, the wall, the desk and the web app's files. Routes are thin."""
