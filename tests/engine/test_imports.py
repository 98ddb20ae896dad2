from graphlib import TopologicalSorter

import grimp


def test_no_module_of_the_engine_imports_itself_through_others():
    """Imports under `TYPE_CHECKING` count too. A cycle raises an error that lists its modules."""
    graph = grimp.build_graph("engine", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("engine.state") < order.index("engine.events") < order.index("engine.match")
