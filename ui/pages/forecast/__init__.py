"""How a fight will go, for the Table and Prepare pages."""
