<#import "/layout.ftlh" as layout>
<#import "/parts/scenarios.ftlh" as scenarios>
<#import "/parts/grid.ftlh" as grid>
<@layout.frame>
<header class="lead">
<nav class="trail" aria-label="Breadcrumb"><a href="${root}scenarios/index.html">Scenarios</a></nav>
<h1>${page.title}</h1>
<p>${page.description}</p>
</header>
<#list grids as each>
<section>
<h2>${each.title}</h2>
<@grid.table each/>
</section>
</#list>
<@scenarios.pager pages/>
</@layout.frame>
