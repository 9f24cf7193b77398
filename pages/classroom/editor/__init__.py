"""“Add to my lecture” and “My lecture”. The draft is a lecture file that the browser keeps."""
